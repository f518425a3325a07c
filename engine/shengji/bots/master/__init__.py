"""The searching player. docs/bots.md gives the method."""
