"""What a table over the network adds to the screen: the line's state, the turn clock and the verdict."""

from collections.abc import Callable

from game.i18n import _
from game.net.guest import Guest
from game.net.network import Network
from game.net.protocol import WATCHERS
from game.net.roster_words import standstill_text, waiting_text, watching_text
from game.net.verifier import Verdict
from game.rooms.messages import SITTING_OUT, RoomState
from game.scenes.notices import OxDialog
from game.scenes.online.wording import way_in_text
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.words.wording import joined, listed, player_name, system_problem

_HURRY_SECONDS = 10


def guest_at(network: Network, state: RoomState) -> Guest | None:
    return network.guest if state.is_remote else None


def may_end_match(network: Network, state: RoomState) -> bool:
    guest = guest_at(network, state)
    return state.event is None and (guest is None or (guest.roster is not None and guest.roster.is_owner))


def _table_notice(network: Network, state: RoomState) -> tuple[str, theme.Colour]:
    guest, failure = guest_at(network, state), state.save_failure
    if guest and not guest.connected:
        return _("The host cannot be reached. Trying again; your seat is kept."), theme.ALARM
    if failure:
        own = guest is None or guest.ticket.hosted
        words = (
            _("The match cannot be saved: {reason}. You can keep playing.")
            if own
            else _("The host cannot save the match: {reason}. You can keep playing.")
        )
        return words.format(reason=system_problem(failure)), theme.ALARM
    chairs = guest.roster.chairs if guest and guest.roster else ()
    cut_off = [
        player_name(state.players, at)
        for at, it in enumerate(chairs)
        if not (it.present or it.left or it.phone)
    ]
    if guest and guest.ticket.hosted and cut_off:
        words = _("Cut off: {names}").format(names=listed(cut_off))
        return f"{words}\n{way_in_text(guest.ticket.code, network.table_addresses)}", theme.PLATE
    for seat, chair in enumerate(chairs):
        if chair.phone and not chair.present and seat in state.waiting_for and seat not in state.auto:
            words = _("{name}, please wake your phone.")
            return words.format(name=player_name(state.players, seat)), theme.ALARM
    if guest and guest.roster and (words := standstill_text(guest.roster)):
        return words, theme.PLATE
    if guest and guest.roster and guest.roster.seat in WATCHERS:
        words = watching_text(guest.roster, was_refused=guest.was_refused_seat)
        if guest.roster.watchers[guest.roster.seat].wants is None:
            words = joined(words, _("To play, open the menu and click Ask for a seat."))
        return words, theme.PLATE
    return "", theme.CLEAR


def draw_table_status(canvas: Canvas, network: Network, state: RoomState, box: Box, clock: Point) -> None:
    """What is wrong with the connection or the saving, and the turn clock."""
    (words, fill), guest = _table_notice(network, state), guest_at(network, state)
    if words:
        canvas.panel(box, fill, 10)
        canvas.paragraph(words, box.inset(10, 2), 17, theme.TEXT, "centre")
    if guest and (left := guest.seconds_left) is not None:
        face = Box.around(clock, 52, 52)
        canvas.panel(face, theme.LACQUER if left <= _HURRY_SECONDS else theme.PLATE, 26, theme.GOLD, 2.5)
        canvas.bold(str(left), face, 24, theme.GOLD_LIGHT)


def draw_verdict(canvas: Canvas, guest: Guest | None, deal: int, at: Point) -> None:
    verdict = guest.verdicts.get(deal) if guest else None
    if verdict == "verified":
        canvas.tag(_("Deal verified"), at, theme.CARD, theme.JADE[1], 18)
    elif verdict == "partly":
        words = _("Plays verified, but not the shuffle: someone missed it")
        canvas.tag(words, at, theme.BUTTON_GOLD, theme.INK, 17)
    elif verdict == "rewound":
        words = _("Partly played again: the host restarted")
        canvas.tag(words, at, theme.BUTTON_GOLD, theme.INK, 17)
    elif verdict:
        canvas.tag(_("This deal FAILED its check"), at, theme.RED, theme.TEXT, 17)


def next_deal_button(
    ui: Controls, guest: Guest | None, name: str, box: Box, label: str, activate: Callable[[], None]
) -> None:
    roster = guest.roster if guest else None
    # A screen that sits out only nudges the players, so once one of them is ready it names the rest.
    is_idle = (
        roster and roster.seat == SITTING_OUT and roster.awaited and any(it.ready for it in roster.chairs)
    )
    if roster and (roster.is_ready or is_idle):
        ui.canvas.panel(box, theme.PROMPT, 14)
        ui.canvas.paragraph(waiting_text(roster), box.inset(8, 1), 18, theme.TEXT, "centre")
    else:
        ui.button(name, box, label, activate, "gold", size=22)


class CheckFailed(OxDialog):
    default, outlasts_deal = "leave", True

    def __init__(self, verdict: Verdict, leave: Callable[[], None]) -> None:
        self._verdict, self._leave = verdict, leave

    def draw(self, ui: Controls) -> None:
        if self._verdict == "bad_shuffle":
            what = _("The cards were not shuffled as the host promised.")
        else:
            what = _("What you were shown does not match the host's record of the deal.")
        words = _("The host may be cheating, or its program may be faulty. Do not trust this table's scores.")
        stay, leave = self.speak(
            ui, _("Warning: this deal failed its check"), "dismayed", f"{what}\n\n{words}"
        )
        ui.canvas.outline(Box.around(ui.canvas.box.centre, 916, 436), theme.MARK, 28, 8)
        ui.button("close", stay, _("Play on anyway"), self.close, "paper")
        ui.button("leave", leave, _("Leave the table"), self._leave, "gold")
