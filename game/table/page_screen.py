"""All that a phone's page shows, already in words. The page only lays it out. See its `types.js`."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import msgspec

from engine.cards import JOKERS, Card, rank_label
from game.i18n import _
from game.looks import Mood
from game.words import wording


class _Part(msgspec.Struct, omit_defaults=True):
    pass


class Badge(_Part):
    """`style` is one of dealer, points, paper, grey, side-N and suit-X, or none."""

    words: str
    style: str = ""


class Button(_Part):
    """`style` is gold, paper, on, suit-X or none."""

    name: str
    label: str
    style: str = ""
    disabled: bool = False
    spoken: str = ""


class PageCard(_Part):
    """One with no `face` lies face down. A `fresh` one has just been picked up or given.

    Neighbours with the same `group`, if it is not 0, are shown as one.
    """

    face: str
    rank: str
    spoken: str
    id: str = ""
    trump: bool = False
    chosen: bool = False
    dim: bool = False
    fresh: bool = False
    marked: bool = False
    wild: bool = False
    group: int = 0


class PageSeat(_Part):
    """`label` goes with its cards. `side` picks its colour."""

    name: str
    character: str
    mood: Mood = "calm"
    side: int | None = None
    badges: Sequence[Badge] = ()
    cards: Sequence[PageCard] = ()
    label: str = ""
    winning: bool = False
    to_act: bool = False
    says: str = ""


class Row(_Part):
    """A line of a sheet. A `lit` one stands out."""

    label: str = ""
    value: str = ""
    note: str = ""
    character: str = ""
    cards: Sequence[PageCard] = ()
    buttons: Sequence[Button] = ()
    lit: bool = False


class Form(_Part):
    """The labels of the fields to show. `animals` maps each character on offer to its name.

    It comes `after_rows` so many rows of its sheet.
    """

    code: str = ""
    name: str = ""
    animal: str = ""
    animals: dict[str, str] = {}
    longest_name: int = 0
    after_rows: int = 0


class Invitation(_Part):
    """`qr_code` is rows of 0 and 1. `share` and `copied` are the words for its button."""

    link: str
    qr_code: Sequence[str]
    share: str
    copied: str


class Sheet(_Part):
    """`status` stays in sight above the buttons. `number` is shown large, to be checked on two screens."""

    title: str
    rows: Sequence[Row] = ()
    buttons: Sequence[Button] = ()
    alarm: str = ""
    form: Form | None = None
    status: str = ""
    number: str = ""
    invitation: Invitation | None = None
    lost: bool = False


class PageTable(_Part):
    """`seats` run round from the reader's own, by way of the right. `hand` is in suits.

    `turn` changes whenever something new is wanted of the reader. A `picker` is rows of buttons that lie
    on the felt, and leave the hand in sight.
    """

    facts: Sequence[Badge]
    goal: str
    seats: Sequence[PageSeat]
    prompt: str
    hand: Sequence[Sequence[PageCard]] = ()
    buttons: Sequence[Button] = ()
    tools: Sequence[Button] = ()
    note: str = ""
    alarm: bool = False
    turn: str = ""
    picker: Sequence[Sequence[Button]] = ()


class Buttons:
    """What each button of one screen does. They are declared afresh for every screen."""

    def __init__(self) -> None:
        self.actions: dict[str, Callable[[], object]] = {}

    def __call__(
        self,
        name: str,
        label: str,
        activate: Callable[[], object],
        style: str = "",
        *,
        enabled: bool = True,
        spoken: str = "",
    ) -> Button:
        if enabled:
            self.actions[name] = activate
        return Button(name, label, style, not enabled, spoken)


SheetMaker = Callable[[Buttons], Sheet]


class OpenSheet:
    """The sheet that the reader has asked for, if any. A phone's Back works its button named "close"."""

    maker: SheetMaker | None = None

    def opener(self, maker: SheetMaker | None) -> Callable[[], None]:
        return partial(setattr, self, "maker", maker)

    def close_and(self, then: Callable[[], object]) -> Callable[[], None]:
        def activate() -> None:
            self.maker = None
            then()

        return activate

    def back_button(self, button: Buttons) -> Button:
        return button("close", _("Back"), self.opener(None), "paper")


def page_card(card: Card, *, trump: bool = False) -> PageCard:
    if card in JOKERS:
        return PageCard(card, wording.joker_mark(card), wording.card_name(card), trump=trump)
    rank = rank_label(card[0])
    spoken = _("{rank} of {suit}").format(rank=rank, suit=wording.suit_name(card[1]))
    remark = " ({})".format(_("trumps")) if trump else ""
    return PageCard(card, rank, spoken + remark, trump=trump)


def page_cards(cards: Iterable[Card]) -> list[PageCard]:
    return list(map(page_card, cards))


def card_back() -> PageCard:
    return PageCard("", "", _("A card, face down"))
