"""The rooms for Niuniu."""
