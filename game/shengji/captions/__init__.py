"""What a Shengji table says, in the window and on a phone alike."""
