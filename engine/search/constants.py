"""The sizes that every game's kernel shares. The build turns them into C constants."""

MAX_CANDIDATES = 48
# A game packs a move into so many 64-bit words.
MOVE_WORDS = 5

# The kinds of result that a critic foresees.
WIN, LEVELS, POINTS = range(3)
RESULTS = 3

UNITS = 128
# A 16-bit word holds two weights.
ROW_WORDS = UNITS // 2
LAYER_WORDS = UNITS * ROW_WORDS + UNITS
