"""Choosing the form of Shengji, and its house rules."""
