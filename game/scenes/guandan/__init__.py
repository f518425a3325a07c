"""Guandan's screens."""
