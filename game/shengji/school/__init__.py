"""Shengji's lessons, puzzles and rule book."""
