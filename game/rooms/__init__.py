"""Rooms run a match: seats, pacing, computer players, undo and saving."""
