"""The coach: hints with their reasons, grading decisions, and solving endgames."""
