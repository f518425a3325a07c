"""What a player builds up: a profile, experience, achievements and events."""
