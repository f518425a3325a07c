"""What is said of the people at a hosted table, in the window and on a phone."""

from typing import NamedTuple

from game.i18n import _
from game.net import protocol as p
from game.players import cast
from game.rooms.messages import SITTING_OUT
from game.words import wording


def name_at(roster: p.Roster | p.TableInfo, seat: int) -> str:
    if seat > SITTING_OUT:
        return wording.player_name(tuple(chair.player for chair in roster.chairs), seat)
    chair = roster.chair_of(seat) if isinstance(roster, p.Roster) else None
    if chair and (chair.phone or seat in p.WATCHERS):
        return wording.player_name((chair.player,), 0)
    return _("the person at the computer")


def character_at(roster: p.Roster, seat: int) -> str:
    chair = roster.chair_of(seat)
    return cast((chair.player,))[0] if chair and seat <= SITTING_OUT else cast(roster.players)[seat]


def waiting_text(roster: p.Roster) -> str:
    return wording.waiting_for([name_at(roster, seat) for seat in roster.awaited if seat != roster.seat])


def _others_are_ready(roster: p.Roster) -> bool:
    return roster.awaited == (roster.seat,) and any(chair.ready for chair in roster.chairs)


def reminder_text(roster: p.Roster) -> str:
    return _("Everyone else is ready.") if _others_are_ready(roster) else ""


def stopping_text() -> str:
    return _(
        "This match stops now, with no winner. Everyone stays at the table, and you choose the next game."
    )


def stopped_text(roster: p.Roster) -> str:
    words = _("{name} stopped the match, to change the game.")
    return wording.as_sentence(words.format(name=name_at(roster, roster.owner)))


def start_text(roster: p.Roster) -> str:
    """Who holds the match up, or is away, in the waiting room."""
    others = [seat for seat in roster.awaited if seat != roster.seat]
    if roster.is_ready and others:
        return waiting_text(roster)
    away = [name_at(roster, seat) for seat, chair in enumerate(roster.chairs) if not chair.present]
    if away:
        words = _("The match can start without {names}. The computer plays for whoever is away.")
        return words.format(names=wording.listed(away))
    return reminder_text(roster)


def how_it_starts() -> str:
    return _("The match starts when everyone here is ready. Computers take the empty seats.")


def standstill_text(roster: p.Roster) -> str:
    """A match waits while none of its players is there."""
    people = [seat for seat, chair in enumerate(roster.chairs) if chair.player.is_person]
    if any(roster.chairs[seat].present for seat in people):
        return ""
    return _("Play waits until one of the players is back.")


def watchers_text(roster: p.Roster) -> str:
    names = [name_at(roster, seat) for seat in roster.watchers]
    return _("Watching: {names}").format(names=wording.listed(names)) if names else ""


def watching_text(roster: p.Roster, *, was_refused: bool) -> str:
    """For a watcher at a match."""
    own = roster.watchers[roster.seat]
    if own.wants is None:
        return (
            _("No seat was given this time. You can keep watching.")
            if was_refused
            else _("You are watching.")
        )
    if own.admitted:
        return _("You take {name}'s seat at the next deal.").format(name=name_at(roster, own.wants))
    owner = roster.chair_of(roster.owner)
    if owner and owner.present and owner.player.is_person:
        return _("Waiting for {name} to agree.").format(name=name_at(roster, roster.owner))
    return no_owner_text()


def open_seats_text(roster: p.Roster) -> str:
    if not roster.open_seats:
        return _("Every seat is taken. Keep watching: you can change places after this match.")
    return _("Choose a computer's seat. If {name} agrees, it is yours from the next deal.").format(
        name=name_at(roster, roster.owner)
    )


def no_owner_text() -> str:
    return _("Nobody is at the table to say yes. Ask one of its players to go back to it.")


class OwnerQuestion(NamedTuple):
    """`number` is the one that the asking phone shows, if any."""

    title: str
    text: str
    yes: str
    seat: int
    number: int = 0

    def answer(self, *, on: bool) -> p.Grant:
        return p.Grant(self.seat, on, self.number)


def owner_question(roster: p.Roster) -> OwnerQuestion | None:
    """Whatever waits for the receiver's answer."""
    if roster.is_owner and (seat := roster.claimed) is not None:
        words = _(
            "A phone is asking for {name}'s seat, and would see that hand. "
            "Does {name}'s phone show this number?"
        )
        text = words.format(name=name_at(roster, seat))
        return OwnerQuestion(_("Give the seat back?"), text, _("Give it back"), seat, roster.claim_number)
    if roster.is_owner and (applicant := roster.applicant):
        words = _("{name} is watching, and asks to play in place of {other} from the next deal.")
        text = words.format(name=name_at(roster, applicant.seat), other=name_at(roster, applicant.wants or 0))
        return OwnerQuestion(_("Let them play?"), text, _("Agree"), applicant.seat)
    return None


def removal_text(roster: p.Roster, seat: int) -> str:
    if seat in p.WATCHERS:
        words = _("{name} will have to leave.")
    elif roster.started:
        words = _("{name} will have to leave, and the computer will play their seat.")
    else:
        words = _("{name} will have to leave, and their seat will be free.")
    return words.format(name=name_at(roster, seat))
