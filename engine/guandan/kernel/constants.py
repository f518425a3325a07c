"""The kernel's sizes and codes. The build turns them into C constants."""

SEATS = SUITS = 4
LEVELS_PLAYED = 13
# A lane for each rank from 2 to A, for each joker, and for the wild cards.
ACE, LITTLE, BIG, WILD = range(12, 16)
LANES, LANE_PAIRS = 16, 8
# The kinds of play, in the engine's order. GIVE hands a card over, as tribute or in return.
SINGLE, PAIR, TRIPLE, FULL_HOUSE, STRAIGHT, TUBE, PLATE, BOMB, STRAIGHT_FLUSH, JOKERS, PASS, GIVE = range(12)
PLAIN_KINDS = BOMB
# Higher than any card, for a seat that has passed on no play of a kind.
NO_HEIGHT = 15
DECK_SIZE, HAND_SIZE = 108, 27
# A side's results, from 3 levels lost to 3 won.
OUTCOMES = 6
MAX_RUNS, MAX_PLANS, MAX_MOVES = 80, 48, 256
MAX_FEATURES, MAX_MOVE_FEATURES = 128, 40
# The planner's cost of one turn.
TURN = 100
# The policy's score for a gain of one level, and the critic's output for a log-odds of one.
LEVEL_SCORE, LOG_ODDS = 32 * 1024 * 1024, 1024
