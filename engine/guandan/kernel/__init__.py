"""Guandan's search kernel: its rules, a quick planner, the network and guesses at the hidden cards.

docs/kernel.md explains the style.
"""
