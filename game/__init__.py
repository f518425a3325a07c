"""The Tieniu application: window, rooms, storage and commands."""

__version__ = "1.0.0"
