"""Lessons, puzzles and the glossary, read from assets/lessons."""
