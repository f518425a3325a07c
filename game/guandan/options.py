"""What can be chosen for a Guandan table, be it at this computer or hosted."""

from msgspec.structs import replace

from engine.guandan.rules import Rules
from game.guandan.matches import GuandanSetup
from game.i18n import _
from game.table.options import ChangeSetup, Option
from game.words import wording

USUAL_DEALS = 4
_LENGTHS = (None, 1, 4, 8)


def match_options(setup: GuandanSetup, change: ChangeSetup) -> list[Option]:
    rules = setup.rules

    def choose_tribute(way: str) -> None:
        change(rules=replace(rules, tribute=way != "none", return_card="any" if way == "any" else "ten"))

    def choose_tries(tries: int | None) -> None:
        change(rules=replace(rules, ace_tries=tries))

    lengths = [(deals, wording.length_name(deals)) for deals in dict.fromkeys((*_LENGTHS, setup.max_deals))]
    tributes = [("ten", _("Return 10 or lower")), ("any", _("Return any card")), ("none", _("No tribute"))]
    tries = [(None, _("Any number of tries")), (3, _("Three tries, then back to 2"))]
    return [
        Option("length", _("Length"), lengths, setup.max_deals, lambda it: change(max_deals=it)),
        Option(
            "tribute", _("Tribute"), tributes, rules.return_card if rules.tribute else "none", choose_tribute
        ),
        Option("ace_tries", _("At A"), tries, rules.ace_tries, choose_tries),
    ]


def house_rule_names(rules: Rules) -> list[str]:
    """Those that differ from the usual."""
    names = []
    if not rules.tribute:
        names.append(_("No tribute"))
    elif rules.return_card == "any":
        names.append(_("Return any card"))
    if rules.ace_tries:
        names.append(_("Three tries at A"))
    return names
