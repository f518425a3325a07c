"""Ranks, achievements and events in the language on screen."""

from game.career.event_book import WITHDRAWN, Standing, was_helped
from game.career.events import ROUNDS, Event, place_of
from game.career.profiles import Profile
from game.i18n import _
from game.storage.saved_match import EventKind, EventTable
from game.words.wording import player_name


def profile_name(profile: Profile) -> str:
    return player_name((profile.player,), 0)


def rank_title(rank: int) -> str:
    return (
        *(_("Newcomer"), _("Apprentice"), _("Teahouse regular"), _("Old hand"), _("Street champion")),
        *(_("Town champion"), _("Card counter"), _("Card master"), _("Grand master"), _("Iron Ox")),
    )[rank]


def award_words(name: str) -> tuple[str, str, str]:
    """An achievement's title, how it is won, and its icon."""
    return {
        "first_deal": (_("Take a seat"), _("Finish a deal of Shengji or Guandan."), "seat"),
        "first_hold": (_("Hold the fort"), _("Hold a deal on the dealer's side."), "shield"),
        "first_takeover": (_("Our turn now"), _("Take over a deal as an attacker."), "flag"),
        "kitty": (_("Kitty catcher"), _("Capture the kitty."), "kitty"),
        "big_kitty": (_("Buried treasure"), _("Capture a kitty worth 80 points or more."), "ingot"),
        "shutout": (_("Not one point"), _("Shut the attackers out."), "shield"),
        "streak": (_("On a roll"), _("Win five Shengji deals in a row."), "flame"),
        "unaided": (
            _("All my own work"),
            _("Win ten Shengji deals against two masters, without help."),
            "star",
        ),
        "to_ace": (_("All the way"), _("Win a match by holding at A."), "suit-S"),
        "hundred": (_("A hundred deals"), _("Finish 100 deals of Shengji or Guandan."), "sheet"),
        "thousand": (_("A thousand deals"), _("Finish 1,000 deals of Shengji or Guandan."), "history"),
        "graduate": (_("Graduate"), _("Finish every Shengji lesson."), "cap"),
        "solver": (_("Sharp mind"), _("Solve 36 puzzles."), "bulb"),
        "cup": (_("Cup winner"), _("Win a knockout cup."), "cup"),
        "master_cup": (_("Master of masters"), _("Win the cup at Master strength."), "cup"),
        "duplicate": (_("No luck needed"), _("Come first in a duplicate event."), "chart"),
        "daily_win": (_("One better"), _("Do better than Master on a daily deal."), "flag"),
        "daily_week": (_("Daily habit"), _("Play seven daily deals."), "calendar"),
        "bull_bull": (_("A herd of bulls"), _("Hold a bull-bull ten times at Niuniu."), "horns"),
        "rare_hand": (
            _("Once in a blue moon"),
            _("Hold five faces, a bomb or five small at Niuniu."),
            "spark",
        ),
        "top_bull": (_("Top bull"), _("Finish first in three Niuniu matches."), "horns"),
        "first_out": (_("Empty-handed"), _("Go out first at Guandan."), "flag"),
        "double": (_("One, two"), _("Go out first and second in five Guandan deals."), "twin-cards"),
        "past_ace": (_("Over the top"), _("Win a Guandan match by passing A."), "suit-H"),
    }[name]


def event_name(kind: EventKind) -> str:
    return {"cup": _("Knockout cup"), "duplicate": _("Duplicate event"), "daily": _("Daily deal")}[kind]


def round_name(stage: int) -> str:
    return (_("Quarter-final"), _("Semi-final"), _("Final"))[stage]


def table_name(table: EventTable) -> str:
    """Which part of which event a match is."""
    if table.kind == "cup":
        return round_name(min(table.stage, ROUNDS - 1))
    return (
        _("Duplicate {number}").format(number=table.stage + 1)
        if table.kind == "duplicate"
        else event_name("daily")
    )


def entrant_name(event: Event, team: int, me: Profile) -> str:
    if team == 0:
        return _("{name}'s team").format(name=profile_name(me))
    return {
        "rat": _("The Rats"),
        "ox": _("The Oxen"),
        "tiger": _("The Tigers"),
        "rabbit": _("The Rabbits"),
        "dragon": _("The Dragons"),
        "snake": _("The Snakes"),
        "horse": _("The Horses"),
        "goat": _("The Goats"),
        "monkey": _("The Monkeys"),
        "rooster": _("The Roosters"),
        "dog": _("The Dogs"),
        "pig": _("The Pigs"),
    }[event.teams[team].character]


def outcome_of(standing: Standing) -> str:
    """How the player did, in a word or two."""
    event, scores, place = standing
    if place is None or place == WITHDRAWN:
        return _("Under way") if place is None else _("Withdrew")
    if event.kind == "daily":
        if was_helped(standing):
            return _("Played with help")
        if place > 1:
            return _("Master did better")
        return _("You did better than Master") if place_of(event, scores, 1) > 1 else _("Level with Master")
    if place == 1:
        return _("Champions!")
    if event.kind == "duplicate":
        return _("Place {place} of {teams}").format(place=place, teams=len(event.entrants))
    return {2: _("Runners-up"), 3: _("Out in the semi-final")}.get(place, _("Out in the quarter-final"))


def assist_names(assists: tuple[str, ...]) -> str:
    names = {"undo": _("Undo"), "hint": _("Hint"), "auto": _("Play for me"), "swap": _("Change players")}
    return " · ".join(name for key, name in names.items() if key in assists)
