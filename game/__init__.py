"""The Tieniu application: window, rooms, storage and commands."""

__version__ = "2.0.0"
