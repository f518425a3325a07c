"""One decision as the search takes it: the options, and the means of trying them. The coach uses it too."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import JOKERS, RANKS, SUITS, Cards
from engine.search.race import Race
from engine.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from engine.shengji.bots.calling import call_options
from engine.shengji.bots.master.beliefs import add_beliefs
from engine.shengji.bots.master.candidates import candidates
from engine.shengji.bots.master.deduction import Deduction
from engine.shengji.bots.master.goals import deciding_line, result_weights
from engine.shengji.bots.master.settings import SEARCH, points_scale
from engine.shengji.bots.opening import choose_declaration, waits_to_steal
from engine.shengji.bots.slips import Slip
from engine.shengji.declaring import Declaration, trump_shown
from engine.shengji.kernel import constants, inline
from engine.shengji.kernel.bridge import empty_table, lanes_for, trained_network
from engine.shengji.kernel.dealing import Dealing
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.trials import Trials
from engine.shengji.kernel.worlds import Worlds
from engine.shengji.view import Phase, SeatView

# In log-odds, against the choice that the rules of thumb would make.
_UNUSUAL = -4.0
_NEVER = 1000.0


class Option(NamedTuple):
    """`move` is the action as the kernel's Trials take it."""

    action: Action
    move: list[int]
    log_odds: float
    slip: Slip | None = None


def _printed_place(card: str) -> tuple[int, int]:
    """The card's suit and lane in the kernel's Dealing."""
    if card in JOKERS:
        return constants.TRUMPS, JOKERS.index(card)
    return SUITS.index(card[1]), RANKS.index(card[0])


def _standing(shown: Declaration | None) -> list[int]:
    if shown is None:
        return [0] * constants.SUITS
    card = shown.cards[0]
    face = constants.TRUMPS + JOKERS.index(card) if card in JOKERS else SUITS.index(card[1])
    return [shown.seat, face, len(shown.cards), 0, 0]


def _declarations(view: SeatView, seat: int, *, every_show: bool) -> list[Option]:
    """A pass, and the fullest show of each suit. The rules of thumb decide on waiting to steal."""
    usual = choose_declaration(view)
    shows = {trump_shown(cards): cards for cards in view.declarable}
    if usual:
        shows[trump_shown(usual)] = usual
    options = [Option(Pass(seat), _standing(view.standing), _UNUSUAL * bool(usual))]
    for cards in () if waits_to_steal(view) and not every_show else shows.values():
        options.append(
            Option(Declare(seat, cards), _standing(Declaration(seat, cards)), _UNUSUAL * (cards != usual))
        )
    return options


def options_for(
    view: SeatView, seed: int, also: Sequence[Cards] = (), *, every_show: bool = False
) -> list[Option]:
    """Likeliest first. Any plays in `also` are among them."""
    assert view.seat is not None
    seat, lanes = view.seat, lanes_for(view.order)
    if view.is_declaring:
        return sorted(_declarations(view, seat, every_show=every_show), key=lambda option: -option.log_odds)
    if view.phase is Phase.CALLING:
        calls = enumerate(call_options(view))
        return [Option(Call(seat, each), lanes.pack_calls(each), _UNUSUAL * bool(at)) for at, each in calls]
    kind = Bury if view.phase is Phase.BURYING else Play
    found = candidates(view, Policy(trained_network(), seed), also)
    return [Option(kind(seat, cards), lanes.pack(cards), log_odds) for cards, log_odds in found.items()]


def race_of(view: SeatView, options: Sequence[Option]) -> Race:
    """The first option is the usual one, and the others must beat it by a margin."""
    race, scale = SEARCH.set_up(Race(), view.rules.decks), points_scale(view.rules.decks)
    for at, option in enumerate(options):
        margin = _NEVER if option.slip is Slip.DOOMED_THROW else SEARCH.slip_margin * bool(option.slip)
        race.enter(option.move, option.log_odds, scale * (margin + SEARCH.margin * bool(at)))
    return race


def _dealing(view: SeatView, seat: int, seed: int) -> Dealing:
    start = empty_table(view.rules, view.level, dealer=view.dealer, burier=view.dealer)
    start.rules.takeover = deciding_line(view)
    known = [[0] * constants.SUITS for _ in range(constants.HOLDERS)]
    for holder in range(view.rules.seats):
        for card in view.hand if holder == seat else view.shown_by(holder).elements():
            suit, lane = _printed_place(card)
            known[holder][suit] += inline.one(lane)
    dealing = Dealing(start, seed)
    dealing.known, dealing.asker, dealing.first_deal = known, seat, view.first_deal
    dealing.dealt = len(view.hand)
    return dealing


def _worlds(view: SeatView, seed: int, work: float) -> Worlds:
    worlds = Deduction(view).worlds(seed)
    add_beliefs(worlds, view, work)
    worlds.world.rules.takeover = deciding_line(view)
    return worlds


def worlds_after(view: SeatView, stolen_with: Cards, seed: int) -> Worlds:
    """Guesses at the deal once this seat has stolen with any cards given, and nobody steals again."""
    assert view.seat is not None
    steal = (Declaration(view.seat, stolen_with, stole=True),) if stolen_with else ()
    trump = trump_shown(stolen_with) if stolen_with else view.trump
    future = replace(
        view, phase=Phase.PLAYING, trump=trump, to_act=(view.dealer,), declarations=view.declarations + steal
    )
    worlds = Deduction(future).worlds(seed)
    add_beliefs(worlds, view, order=future.order)
    worlds.world.kitty_waits, worlds.world.rules.takeover = bool(steal), deciding_line(view)
    return worlds


def trials_for(view: SeatView, seed: int, work: float, worlds: Worlds | None = None) -> Trials:
    """They look as far ahead as suits the whole `work` of the search."""
    assert view.seat is not None
    if view.trump:
        trials = Trials(trained_network(), worlds or _worlds(view, seed, work))
    else:
        trials = Trials(
            trained_network(), Worlds(empty_table(view.rules), 0), _dealing(view, view.seat, seed)
        )
    trials.seat, trials.weights = view.seat, result_weights(view)
    # The critic judges a declaration at once. It has never seen a foolish steal, so that is played on.
    trials.horizon, trials.ending = SEARCH.horizon(work) if view.trump else 0, SEARCH.ending
    return trials
