"""Guandan's coach: hints and grades with their reasons, and a deal's story."""
