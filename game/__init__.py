"""The Tieniu application: window, rooms, storage and commands."""

__version__ = "3.0.0"
