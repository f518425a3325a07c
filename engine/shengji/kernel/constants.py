"""The kernel's sizes and codes. The build turns them into C constants."""

MAX_SEATS = 8
# The kitty holds cards as a seat does.
KITTY = MAX_SEATS
HOLDERS = MAX_SEATS + 1
COPIES = 4
# Four side suits, of which the last is empty unless it is no-trump, and then trumps.
SUITS = 5
TRUMPS = 4
RANKS = 13
LANES = 21
DECK = 216

# What a height adds to a step.
RUFF = 32
BOMB = 64

# The values of house rules, by their place among the engine's choices.
LOWEST_PART, BEATEN_PART, SMALLEST_PART = range(3)
DOUBLING, PER_CARD, WHOLE_LEAD = range(3)
DRAWN_SUIT, TURNED_KITTY, NO_TRUMP = range(3)

MAX_SHAPES = 32
MAX_MOVES = 96
MAX_EVIDENCE = 64
MAX_CALLS = 3
MAX_TRICKS = 52
MAX_PLAYS = DECK
MAX_NOTES = 8


# A bag of features for each suit, and one for the table.
BAGS = SUITS + 1
MAX_FEATURES = 512
MAX_MOVE_FEATURES = 12
# A bag places so many faces of a suit, from the highest that is left.
PLACES = 16
CACHED_SUITS = 24 * SUITS + 1
# What counts as one in a move's score, and in the critic's outputs.
LOGIT = 8 * 1024 * 1024
RESULT = 4 * 1024

# What a play did in a suit.
LED_SINGLE, LED_SET, LED_THROW, FOLLOWED_SINGLE, FOLLOWED_LOOSE, FOLLOWED_SETS, DISCARDED, RUFFED = range(8)
# What counts as one in the beliefs' weights.
CLUE_ONE = 512
# The styles of play that a guess allows for, and how many hands each play remembers its chances for.
STYLES, REMEMBERED_HANDS = 3, 64
