"""The Tieniu application: window, rooms, storage and commands."""

__version__ = "0.1.0"
