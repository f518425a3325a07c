"""The options as a club player would have them: the usual one first, and no play that is simply worse."""

from collections.abc import Sequence

from engine.cards import Cards
from engine.shengji.actions import Bury, Play
from engine.shengji.bots.cheapest import cheapest_like
from engine.shengji.bots.master.question import Option
from engine.shengji.bots.master.settings import SEARCH
from engine.shengji.bots.slips import Slip, Slips
from engine.shengji.kernel.bridge import lanes_for
from engine.shengji.view import Phase, SeatView


def shortlist(view: SeatView, options: Sequence[Option]) -> list[Option]:
    """The usual option is the likeliest that is no slip. A throw that is sure to fail is left out."""
    if view.phase not in (Phase.PLAYING, Phase.BURYING):
        return list(options)
    slips, lanes, found = Slips(view), lanes_for(view.order), dict[Cards, Option]()
    width, reach = (SEARCH.width, SEARCH.reach) if view.phase is Phase.PLAYING else (len(options), 1e9)
    usual = None
    for option in options:
        if usual and (len(found) >= width or option.log_odds < -reach):
            break
        action = option.action
        assert isinstance(action, Play | Bury)
        cards = cheapest_like(view, action.cards) if view.table else action.cards
        cards = slips.with_clean_voids(cards) if isinstance(action, Bury) else cards
        if cards not in found and (slip := slips.of(cards)) is not Slip.DOOMED_THROW:
            found[cards] = Option(type(action)(action.seat, cards), lanes.pack(cards), option.log_odds, slip)
            usual = usual or (None if slip else found[cards])
    usual = usual or next(iter(found.values()))
    return [usual._replace(log_odds=0.0), *[it for it in found.values() if it is not usual][: width - 1]]
