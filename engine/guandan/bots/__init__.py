"""Guandan's computer players. They see a seat view and nothing else."""
