"""The named parts of Shengji's networks. The build turns them into C constants."""

from engine.search.layout import Block, Group, Table, row_blocks


class OwnSuit(Group):
    """One suit, as the seat to move sees it."""

    FACES = Block(16 * 3 * 14)
    LENGTH_AND_WINNERS = Block(12 * 4)
    UNSEEN_LENGTH = Block(12)
    POINTS = Block(12)
    UNSEEN_POINTS = Block(12)
    PAIRS_AND_TRACTORS = Block(4 * 4)
    OPEN_CALL = Block(4 * 5)
    SHOWN_BY_SEAT = Block(7 * 3 * 4 * 2)
    VOIDS_TO_PLAY = Block(3 * 3)
    CONSTANT_TWOS = Block()


class OpenSuit(Group):
    """One suit, with every hand face up."""

    FACES = Block(16 * 34)
    HOLDINGS = Block(8 * 41)
    FACES_OVER_WINNER = Block(12)
    CALLED_CARDS = Block(8 * 3 * 3)
    CONSTANT_TWOS = Block()


class State(Group):
    """All but the cards."""

    SEATS_AND_PLAYED = Block(5 * 8)
    DECKS_AND_TRUMP = Block(4 * 2 * 2)
    PLAY_RULES = Block(16)
    DEALER_AND_SIDE = Block(8 * 3)
    CARDS_LEFT = Block(53)
    TO_BURY = Block(10)
    MARGIN = Block(81 * 2)
    ROUGH_MARGIN = Block(17 * 2)
    SHUT_OUT = Block(3)
    POINTS_LEFT = Block(41)
    KITTY_POINTS = Block(17 * 2)
    BURIER = Block(8)
    LEVEL = Block(13)
    DECLARATION = Block(8 * 5)
    POINTS_BY_SEAT = Block(8 * 22)
    CALLS = Block(4 * 4)
    TRICK_POINTS = Block(16 * 4)
    WINNER = Block(8 * 2)
    LEAD_SHAPE = Block(6 * 3 * 3)
    THREAT_TO_WINNER = Block(12 * 4 * 2)
    STILL_TO_PLAY = Block(4 * 3 * 2)
    CARDS_AFTER_TRICK = Block(4)
    OTHER_STYLES = Block(8)
    CONSTANT_TWOS = Block()
    JOKER_TO_DECLARE = Block()
    SMALLEST_PART = Block()
    WHOLE_LEAD = Block()
    TAKEOVER_RISES = Block()


class Move(Group):
    TOP_CARD = Block(28 * 2)
    TOP_COPIES = Block(4 * 4 * 2)
    UNSEEN_HIGHER = Block(12 * 2 * 2)
    LENGTH_LEFT = Block(12 * 2 * 2)
    CARDS_LEFT = Block(4 * 4 * 4)
    TOP_PLACE = Block(12 * 3 * 2)
    POINTS = Block(12 * 5)
    TRUMPS_SPENT = Block(4 * 2 * 6)
    CALL_ANSWERED = Block(4)
    LEAD_THREAT = Block(12 * 7)
    LEAD_SIZE = Block(8 * 8)
    LEAD_WINNERS = Block(3 * 4 * 4)
    FOLLOW_THREAT = Block(13 * 2 * 2)
    FOLLOW_COST = Block(4 * 3 * 4)
    FOLLOW_HEIGHT = Block(16 * 2)
    BURIAL_LENGTH = Block(16 * 4)
    BURIAL_SPARES = Block(16 * 4)
    BURIED_OF_SUIT = Block(10 * 3)


class Rows(Group):
    POLICY_SIDE_SUIT = Table(OwnSuit)
    POLICY_TRUMPS = Table(OwnSuit)
    POLICY_STATE = Table(State)
    POLICY_MOVE = Table(Move)
    CRITIC_SIDE_SUIT = Table(OpenSuit)
    CRITIC_TRUMPS = Table(OpenSuit)
    CRITIC_STATE = Table(State)


class Layer(Group):
    POLICY_SIDE_SUITS = Block()
    POLICY_TRUMPS = Block()
    POLICY_STATE = Block()
    POLICY_LED_SUIT = Block()
    POLICY_FIRST_RESIDUAL = Block()
    POLICY_SECOND_RESIDUAL = Block()
    POLICY_MOVE_BASE = Block()
    POLICY_MOVE_GATE = Block()
    POLICY_MOVE_SUIT = Block()
    CRITIC_SIDE_SUITS = Block()
    CRITIC_TRUMPS = Block()
    CRITIC_STATE = Block()
    CRITIC_LED_SUIT = Block()
    CRITIC_FIRST_RESIDUAL = Block()
    CRITIC_SECOND_RESIDUAL = Block()
    CRITIC_OUTPUT = Block()


ROW_BLOCKS = row_blocks(Rows)
LAYERS = tuple(Layer.blocks)


# The beliefs' network is a second and smaller one, with weights of its own.
CLUE_UNITS = 32
# A play's manner in a suit: three kinds of lead, and five of follow in each of 16 settings.
MANNERS = 3 + 5 * 16


class SuitClue(Group):
    """One holder's cards in one suit."""

    ROLE = Block(6 * 2 * 2)
    TABLE = Block(4 * 2 * 5)
    CARDS_LEFT = Block(12 * 2)
    UNSEEN_LENGTH = Block(12 * 2)
    PLAYED_LENGTH = Block(12 * 2 * 2)
    DECLARED = Block(6 * 2)
    OTHERS_VOID = Block(4)
    OPEN_CALL = Block(4 * 6)
    PLAY_IN_SUIT = Block(MANNERS * 3 * 2 * 2)
    PLAY_HEIGHT = Block(8 * 4 * 2 * 2)
    PLAY_ELSEWHERE = Block(MANNERS * 2 * 2)


class FaceClue(Group):
    """One holder's copies of one face."""

    RANK = Block(6 * 28)
    POINTS = Block(6 * 3 * 2)
    PLACE = Block(8 * 4 * 2)
    COPIES_PLAYED = Block(4 * 3 * 2 * 2)
    CALLED = Block(4 * 6)
    LEVEL_CARD = Block(3 * 2)
    BESIDE_PLAY = Block(MANNERS * 3 * 5 * 2)
    BESIDE_TRUMP_PLAY = Block(8 * 2 * 5 * 2)
    AGAINST_WINNER = Block(MANNERS * 2 * 4 * 2)
    INSTEAD_OF_LEAD = Block(3 * 4 * 2 * 4 * 2 * 2)
    INSTEAD_OF_DISCARD = Block(2 * 16 * 2 * 3 * 2 * 2)


class ClueRows(Group):
    SUIT = Table(SuitClue)
    FACE = Table(FaceClue)


class ClueLayer(Group):
    SUIT_HIDDEN = Block()
    SUIT_LENGTHS = Block()
    SUIT_TO_FACE = Block()
    FACE_HIDDEN = Block()
    FACE_COPIES = Block()


CLUE_ROW_WORDS = ClueRows.size * CLUE_UNITS
CLUE_LAYER_WORDS = (CLUE_UNITS + 1) * CLUE_UNITS
CLUE_WORDS = CLUE_ROW_WORDS + ClueLayer.size * CLUE_LAYER_WORDS
CLUE_BLOCKS = row_blocks(ClueRows)
CLUE_LAYERS = tuple(ClueLayer.blocks)
