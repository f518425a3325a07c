"""Before the first lead: declaring, countering, reinforcing, burying and stealing."""

from collections.abc import Sequence

import msgspec

from engine.cards import BIG_JOKER, JOKERS, LITTLE_JOKER, NO_TRUMP, SUITS, Card, Cards, missing_from
from engine.shengji.refusals import Code, Refusal
from engine.shengji.rules import Rules

# Low to high. Suits rank only in stealing.
_RANKING = ("D", "C", "H", "S", LITTLE_JOKER, BIG_JOKER)


def trump_shown(cards: Sequence[Card]) -> str:
    return NO_TRUMP if cards[0] in JOKERS else cards[0][1]


def joker_with(cards: Sequence[Card], rules: Rules) -> Cards:
    """The joker that must be shown beside the cards, if any: the one of their colour."""
    if not rules.joker_to_declare or cards[0] in JOKERS:
        return ()
    return (BIG_JOKER if cards[0][1] in "HD" else LITTLE_JOKER,)


class Declaration(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    cards: Cards
    stole: bool = False

    @property
    def suit(self) -> str:
        return trump_shown(self.cards)

    def shown(self, rules: Rules) -> Cards:
        """All that the table sees."""
        return joker_with(self.cards, rules) + self.cards


def _rank(cards: Sequence[Card], *, stealing: bool) -> tuple[int, int]:
    if cards[0] in JOKERS:
        return len(cards), _RANKING.index(cards[0])
    return len(cards), _RANKING.index(cards[0][1]) if stealing else 0


def check_declaration(
    level: str,
    standing: Declaration | None,
    seat: int,
    hand: Sequence[Card],
    cards: Sequence[Card],
    rules: Rules,
    *,
    stealing: bool = False,
) -> Refusal | None:
    """`cards` are all those shown, also when reinforcing, but for a joker that goes with them."""
    if not cards:
        return Refusal(Code.NO_CARDS)
    jokers = rules.no_trump and cards[0] in JOKERS
    if len(set(cards)) > 1 or not (jokers or cards[0][0] == level):
        return Refusal(Code.NOT_LEVEL_CARDS)
    if lacking := missing_from(hand, cards):
        return Refusal(Code.NOT_HELD, cards=lacking)
    if len(cards) == 1 and (jokers or stealing):
        return Refusal(Code.ONE_JOKER) if jokers else Refusal(Code.TOO_FEW_SHOWN, count=2)
    if lacking := missing_from(hand, joker_with(cards, rules)):
        return Refusal(Code.NO_JOKER, cards=lacking)
    if standing is None:
        return None
    if standing.seat == seat and (stealing or (standing.cards[0] != cards[0] and not rules.self_counter)):
        return Refusal(Code.OWN_STEAL if stealing else Code.OWN_DECLARATION)
    if _rank(cards, stealing=stealing) > _rank(standing.cards, stealing=stealing):
        return None
    if jokers or stealing:
        return Refusal(Code.OUTRANKED, cards=standing.cards)
    return Refusal(Code.TOO_FEW_SHOWN, count=len(standing.cards) + 1)


def check_burial(hand: Sequence[Card], cards: Sequence[Card], rules: Rules) -> Refusal | None:
    if len(cards) != rules.kitty_size:
        return Refusal(Code.WRONG_COUNT, count=rules.kitty_size)
    lacking = missing_from(hand, cards)
    return Refusal(Code.NOT_HELD, cards=lacking) if lacking else None


def legal_declarations(
    level: str, standing: Declaration | None, seat: int, hand: Sequence[Card], rules: Rules, *, stealing: bool
) -> list[Cards]:
    """Everything the seat may show: in suit order and then jokers, and fewest cards first."""
    faces = [level + suit for suit in SUITS]
    if rules.no_trump:
        faces += JOKERS
    shows = ((face,) * count for face in faces for count in range(1, hand.count(face) + 1))
    return [
        it for it in shows if not check_declaration(level, standing, seat, hand, it, rules, stealing=stealing)
    ]


def without_declaration(kitty: Cards, drawn_suit: str, rules: Rules) -> tuple[str, Cards]:
    """The trump when nobody declares, and any cards of the kitty that are turned up to find it."""
    if rules.undeclared != "kitty":
        return NO_TRUMP if rules.undeclared == "no_trump" else drawn_suit, ()
    for count, card in enumerate(kitty, 1):
        if card not in JOKERS:
            return card[1], kitty[:count]
    return drawn_suit, kitty


def burier_of(declarations: Sequence[Declaration], dealer: int) -> int:
    """Who took the kitty last."""
    return declarations[-1].seat if declarations and declarations[-1].stole else dealer
