"""The Niuniu table."""
