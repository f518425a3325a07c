"""The card that says, before the first game, what is particular to the rules in force."""

from collections.abc import Callable

import msgspec

from engine.shengji.order import order_for
from engine.shengji.presets import PRESETS, in_force, nearest_preset
from engine.shengji.rules import Rules
from game.i18n import _
from game.preferences import Preferences
from game.scenes.shengji.rules.house_rules import RulesDialog, name_in
from game.scenes.shengji.rules.picker import RulesPicker
from game.school.lessons import Entry
from game.shengji.school.chapters import figures_of
from game.shengji.words.house_rules import changed_rules, joker_rule, low_line_text, undeclared_rule
from game.shengji.words.presets import preset_words
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_fan
from game.words.wording import joined

_ROW, _CHANGES_WIDTH = 107, 310


def _declaring(rules: Rules) -> Entry:
    stealing = _("After a burial, a higher declaration changes trumps and takes the kitty.")
    more = stealing if in_force("steal_kitty", rules) else undeclared_rule(rules)
    if rules.joker_to_declare:
        return Entry("BJ 7D", _("With a joker"), joined(joker_rule(), more))
    if in_force("no_trump", rules):
        words = joined(_("Level cards name trumps, and a pair of jokers calls no-trump."), more)
        return Entry("BJ BJ 7D", _("Steal the kitty") if more == stealing else _("No-trump"), words)
    if rules.decks == 1:
        return Entry("7D", _("Declaring"), _("The first level card that is shown names trumps."))
    words = _("Show level cards to name trumps. Whoever shows more can change them. Jokers cannot.")
    return Entry("BJ 7D 7D", _("One suit is always trumps"), joined(words, more))


def _points(rules: Rules) -> list[Entry]:
    whole, figures = rules.lowest == "2", figures_of(rules)
    cards = Entry(
        "2D 2S 2H 2C" if rules.constant_twos else "AS 3S 2S" if whole else "AS 6S 5S",
        _("Every 2 is a trump") if rules.constant_twos else _("Whole decks") if whole else _("No 2, 3 or 4"),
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
            _("A quad beats a tractor of two pairs.") if in_force("bombs", rules) else "",
        )
        sets = Entry("9C 9C 8C 8C", _("Tractors"), words)
    else:
        sets = Entry(
            "9C 9C 8C 8C", _("No tractors"), _("Identical cards make sets. Consecutive sets do not join.")
        )
    scoring = _(
        "Fives count 5, and tens and kings 10. Each further {step} points raises the attackers a level."
    )
    scoring = joined(scoring, low_line_text()) if rules.is_rarely_held else scoring
    line = _("{points} takes over").format(points=rules.takeover)
    friends = _(
        "The dealer calls a card. Whoever plays it joins the dealer, and the rest attack. Each has a level."
    )
    table = [Entry("AS", _("Find friends"), friends)] if rules.calls else []
    return [
        *table,
        cards,
        sets,
        _declaring(rules),
        Entry("KH TH 5H", line, scoring.format(step=rules.level_step)),
    ]


def _draw_changes(canvas: Canvas, box: Box, rules: Rules, changes: list[tuple[str, str]]) -> None:
    canvas.panel(box, theme.GOLD_LIGHT, 12)
    title = _("Changed from {preset}").format(preset=preset_words(nearest_preset(rules))[0])
    inside, step = box.inset(14, 8), min(36, (box.h - 56) / len(changes))
    canvas.bold(title, inside.row(0, 36), 20, theme.INK, "left")
    for at, (name, value) in enumerate(changes):
        line = inside.row(40 + at * step, step)
        canvas.text(name, line.column(0, 172), 18, theme.INK, "left")
        canvas.bold(value, line.column(176, line.w - 176), 18, theme.INK, "right")


class RulesCard(RulesDialog):
    default = "start"

    def __init__(self, preferences: Preferences, start: Callable[[], None]) -> None:
        super().__init__(preferences)
        self._start = start

    def draw(self, ui: Controls) -> None:
        canvas, rules = ui.canvas, self.settings.rules
        points, changes = _points(rules), changed_rules(rules)
        title = " · ".join((_("How Shengji is played here"), name_in(self.settings, rules)))
        height = max(_ROW * len(points), min(5 * _ROW, 60 + 26 * len(changes)))
        body = self.sheet(ui, title, 940 + (_CHANGES_WIDTH + 8) * bool(changes), 164 + height)
        if changes:
            _draw_changes(
                canvas, body.row(2, height - 5).column(-_CHANGES_WIDTH, _CHANGES_WIDTH), rules, changes
            )
        for index, (cards, heading, words) in enumerate(points):
            row = body.row(2 + index * _ROW, _ROW - 5).column(
                0, body.w - (_CHANGES_WIDTH + 8) * bool(changes)
            )
            canvas.panel(row, theme.PAPER_DARK, 12)
            draw_fan(canvas, cards.split(), row.column(10, 150).inset(0, 7), order_for("D", "7", rules))
            canvas.bold(heading, row.column(180, 690).row(4, 36), 24, theme.INK, "left")
            canvas.paragraph(words, row.column(180, 690).row(39, 61), 18)
        other, start = Box.around((body.cx, body.bottom - 26), 680, 52).split(2, 24)
        ui.button(
            "pick_rules", other, _("Choose other rules"), self.opener(RulesPicker, self.preferences), size=21
        )
        ui.button("start", start, _("Play by these rules"), self._start, "gold", size=21)


def summary_key(rules: Rules) -> str:
    preset = nearest_preset(rules)
    return preset if rules == PRESETS[preset] else msgspec.json.encode(rules.to_json()).decode()


def mark_seen(preferences: Preferences, rules: Rules) -> None:
    key = summary_key(rules)
    preferences.edit("seen_presets", key, lambda seen: seen | {key})
