"""Guandan (掼蛋): its rules, state, seat view, record and computer players."""
