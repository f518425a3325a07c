"""The named parts of Guandan's network and of its beliefs. The build turns them into C constants."""

from engine.search.layout import Block, Group, Table, row_blocks

_HEIGHTS, _KINDS, _SIZES = 16, 11, 29


class Hand(Group):
    LEVEL = Block(13)
    CARDS = Block(_SIZES)
    WILDS = Block(3)
    RANK = Block(_HEIGHTS * 7)
    RANK_AFTER_RUNS = Block(_HEIGHTS * 5)


class Plan(Group):
    """A hand as the planner would play it. A loser is a set that an opponent may beat in kind."""

    COST = Block(48)
    ROUGH_COST = Block(12)
    PLAYS_AND_BOMBS = Block(12 * 5)
    LOSERS_AND_BOMBS = Block(9 * 5)
    LOSERS_AND_WINNERS = Block(9 * 5)
    BEST_BOMB = Block(8 * 4)
    RUNS = Block(4 * 3)
    SINGLES_AND_PAIRS = Block(7 * 6)
    TRIPLES = Block(5)
    LOWEST_SINGLE = Block(_HEIGHTS)
    SECOND_SINGLE = Block(_HEIGHTS)
    HIGHEST_SINGLE = Block(_HEIGHTS)
    LOWEST_PAIR = Block(_HEIGHTS)
    HIGHEST_PAIR = Block(_HEIGHTS)
    HIGHEST_TRIPLE = Block(_HEIGHTS)


class Seen(Group):
    """What a seat sees of the others, each by its place after that seat."""

    UNSEEN = Block(_HEIGHTS * 9)
    UNSEEN_BOMBS = Block(12)
    CARDS = Block(3 * _SIZES)
    FIRST_OUT = Block(4)
    TOP_OWNER = Block(_KINDS * 4)
    TOP_HEIGHT = Block(_KINDS * _HEIGHTS)
    TOP_BOMB = Block(8)
    TOP_OWNERS_CARDS = Block(4 * 14)
    PASSED = Block(3 * 7 * 5)
    LED = Block(3 * _KINDS)
    BOMBS_PLAYED = Block(3 * 4)


class Move(Group):
    HEIGHT = Block(_KINDS * _HEIGHTS)
    AGAINST = Block(_KINDS * 4)
    BOMB = Block(8 * 2)
    WILDS = Block(3 * 2)
    LOSS = Block(24)
    GAIN = Block(40)
    CARDS_LEFT = Block(_SIZES)
    HIGHER_UNSEEN = Block(7 * 8)
    STEP = Block(8 * 2)
    RIDER = Block(_HEIGHTS)
    RECOVERS = Block(4 * 3)
    OTHERS_CARDS = Block(3 * 4 * 11)
    FITS = Block(3 * 5)
    OTHERS_PASSED = Block(7 * 8)


class Standing(Group):
    """One of four open hands, against the others."""

    PLACE = Block(3)
    BEST_BOMB = Block(4 * 2)
    BEST_SET = Block(3 * 3 * 2)


class Rows(Group):
    POLICY_HAND = Table(Hand)
    POLICY_PLAN = Table(Plan)
    POLICY_SEEN = Table(Seen)
    POLICY_MOVE = Table(Move)
    POLICY_REST = Table(Plan)
    CRITIC_HAND = Table(Hand)
    CRITIC_PLAN = Table(Plan)
    CRITIC_STANDING = Table(Standing)


class Layer(Group):
    POLICY_STATE = Block()
    POLICY_RESIDUAL = Block()
    POLICY_MOVE_BASE = Block()
    POLICY_MOVE_GATE = Block()
    CRITIC_LEADER = Block()
    CRITIC_SECOND = Block()
    CRITIC_THIRD = Block()
    CRITIC_FOURTH = Block()
    CRITIC_FIRST_RESIDUAL = Block()
    CRITIC_SECOND_RESIDUAL = Block()
    CRITIC_OUTPUT = Block()


ROW_BLOCKS = row_blocks(Rows)
LAYERS = tuple(Layer.blocks)

COUNTS = 6


class Clue(Group):
    """What makes a hidden hand more or less likely to hold a rank. Each value has a weight for each count."""

    CARDS = Block(_HEIGHTS * 9)
    BOMBS_PLAYED = Block(3 * 9)
    ABOVE_PASS = Block(4 * 4 * 3)
    BELOW_LEAD = Block(3 * 2)


CLUES = Clue.size
