"""What the searching players of all games share: the race, its budget and the network's arithmetic."""
