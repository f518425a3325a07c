"""The card that says, before the first game, what is particular to the rules in force."""

from collections.abc import Callable

from engine.shengji.order import order_for
from engine.shengji.presets import PRESETS, in_force
from engine.shengji.rules import Rules
from game.i18n import _
from game.scenes.base import Dialog
from game.scenes.rules.house_rules import name_in
from game.scenes.rules.picker import RulesPicker
from game.scenes.services import Services
from game.school.chapters import Entry, figures_of
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_fan
from game.words.house_rules import low_line_text
from game.words.wording import joined

_EXAMPLE_ORDER = order_for("D", "7", PRESETS["two-decks"])


def _points(rules: Rules) -> list[Entry]:
    whole, figures = rules.lowest == "2", figures_of(rules)
    cards = Entry(
        "AS 3S 2S" if whole else "AS 6S 5S",
        _("Whole decks") if whole else _("No 2, 3 or 4"),
        _(
            "{decks}, {cards} cards: {hand} each and a kitty of {kitty}. Levels run from {lowest} to A."
        ).format(**figures),
    )
    if rules.decks == 1:
        sets = Entry(
            "AC KC", _("No pairs"), _("With one deck, lead a single card or throw your top cards of a suit.")
        )
    elif rules.tractors:
        words = joined(
            _("Consecutive pairs join into a tractor."),
            _("A quad beats a tractor of two pairs.") * in_force("bombs", rules),
        )
        sets = Entry("9C 9C 8C 8C", _("Tractors"), words)
    else:
        sets = Entry(
            "9C 9C 8C 8C", _("No tractors"), _("Identical cards make sets. Consecutive sets do not join.")
        )
    stealing = _("After a burial, a higher declaration changes trumps and takes the kitty.") * in_force(
        "steal_kitty", rules
    )
    if in_force("no_trump", rules):
        words = joined(_("Level cards name trumps, and a pair of jokers calls no-trump."), stealing)
        trumps = Entry("BJ BJ 7D", _("Steal the kitty") if stealing else _("No-trump"), words)
    elif rules.decks == 1:
        trumps = Entry("7D", _("Declaring"), _("The first level card that is shown names trumps."))
    else:
        words = joined(
            _("Show level cards to name trumps. Whoever shows more can change them. Jokers cannot."), stealing
        )
        trumps = Entry("BJ 7D 7D", _("One suit is always trumps"), words)
    scoring = _(
        "Fives count 5, and tens and kings 10. Each further {step} points raises the attackers a level."
    )
    scoring = joined(scoring, low_line_text()) if rules.is_rarely_held else scoring
    line = _("{points} takes over").format(points=rules.takeover)
    friends = _(
        "The dealer calls a card. Whoever plays it joins the dealer, and the rest attack. Each has a level."
    )
    table = [Entry("AS", _("Find friends"), friends)] * bool(rules.calls)
    return [*table, cards, sets, trumps, Entry("KH TH 5H", line, scoring.format(step=rules.level_step))]


class RulesCard(Dialog):
    default = "start"

    def __init__(self, services: Services, start: Callable[[], None]) -> None:
        super().__init__(services)
        self._start = start

    def draw(self, ui: Controls) -> None:
        canvas, rules = ui.canvas, self.settings.rules
        points = _points(rules)
        body = self.sheet(
            ui,
            " · ".join((_("How Shengji is played here"), name_in(self.settings, rules))),
            940,
            164 + 107 * len(points),
        )
        for index, (cards, heading, words) in enumerate(points):
            row = body.row(2 + index * 107, 102)
            canvas.panel(row, theme.PAPER_DARK, 12)
            draw_fan(canvas, cards.split(), row.column(10, 150).inset(0, 7), _EXAMPLE_ORDER)
            canvas.bold(heading, row.column(180, 690).row(8, 36), 24, theme.INK, "left")
            canvas.paragraph(words, row.column(180, 690).row(44, 52), 18)
        other, start = Box.around((body.cx, body.bottom - 26), 680, 52).split(2, 24)
        ui.button(
            "pick_rules",
            other,
            _("Choose other rules"),
            lambda: self.nav.open(RulesPicker(self.services)),
            size=21,
        )
        ui.button("start", start, _("Play by these rules"), self._start, "gold", size=21)
