"""Shengji's terms, rules and reasons, in the language on screen."""
