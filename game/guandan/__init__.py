"""Guandan, as the rest of the game sees it."""
