"""The widgets of the Guandan table."""
