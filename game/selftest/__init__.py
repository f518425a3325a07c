"""The game driven without a window: for `tieniu selftest`, and for the tests and tools."""
