"""The search kernel: rules, playout policy and world sampling, fast enough to search with.

Each module is plain Python, with its C types in a sibling .pxd. Cython compiles them on install; without a
C compiler they run as they are, only slowly. docs/kernel.md explains the style.
"""
