"""The coach: hints and grades with their reasons, a deal's story, and reading the table."""
