"""Guandan's lessons, and its chapter of the rule book."""
