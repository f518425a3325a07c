"""What the owner of a hosted Shengji table can choose."""

from collections.abc import Mapping

from msgspec.structs import asdict

from engine.shengji.rules import Rules
from game.i18n import _
from game.shengji.matches import ShengjiSetup
from game.table.options import ChangeSetup, Option, level_option
from game.words import wording

USUAL_DEALS = 4


def hosting_options(setup: ShengjiSetup, change: ChangeSetup, offered: Mapping[Rules, str]) -> list[Option]:
    """`offered` gives the name of each set of rules, the table's own among them."""
    rule_sets = list(offered)

    def choose_rules(at: int) -> None:
        rules = rule_sets[at]
        change(**asdict(setup.with_rules(rules)) | {"players": setup.players[:1] * rules.seats})

    lengths = [(deals, wording.length_name(deals)) for deals in setup.lengths]
    return [
        Option(
            "rules", _("Rules"), list(enumerate(offered.values())), rule_sets.index(setup.rules), choose_rules
        ),
        Option("length", _("Length"), lengths, setup.deal_limit, lambda it: change(max_deals=it)),
        level_option(setup, change),
    ]
