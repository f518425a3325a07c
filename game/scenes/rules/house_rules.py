"""Changing the rules in force one by one, and keeping them under a family's name."""

from collections.abc import Callable
from functools import partial

from engine.cards import rank_label
from engine.shengji.presets import PRESETS, can_matter, with_rule
from engine.shengji.rules import Rules
from game.i18n import _
from game.scenes.base import Dialog
from game.scenes.notices import Notice
from game.scenes.services import Services
from game.settings import MOST_OWN_RULES, Settings
from game.shengji.matches import NamedRules
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.name_field import NameField
from game.words.house_rules import HouseRule, house_rules
from game.words.presets import rules_name

_ROW = 63
_MOST_SIDE_BY_SIDE = 5


class HouseRules(Dialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._group = "cards"
        self.fields = (NameField("rules_name", kept.name if (kept := self._kept) else ""),)

    @property
    def _kept(self) -> NamedRules | None:
        return next((own for own in self.settings.own_rules if own.rules == self.settings.rules), None)

    def _set(self, key: str, value: object) -> None:
        rules = with_rule(self.settings.rules, key, value)
        self.services.preferences.change("rules", rules)
        self.services.preferences.change("unnamed_rules", None if rules in PRESETS.values() else rules)

    def _others(self) -> tuple[NamedRules, ...]:
        """The kept sets that keeping this one would not replace."""
        name, rules = self.fields[0].value.strip(), self.settings.rules
        return tuple(own for own in self.settings.own_rules if own.name != name and own.rules != rules)

    def _keep(self) -> None:
        if len(others := self._others()) >= MOST_OWN_RULES:
            words = _(
                "Up to {count} sets can be kept. Choose one and forget it, or use its name for this one."
            )
            self.nav.open(Notice(self.services, _("House rules"), words.format(count=MOST_OWN_RULES)))
            return
        own = NamedRules(self.fields[0].value.strip(), self.settings.rules)
        self.services.preferences.change("own_rules", (*others, own))
        if own.rules == self.settings.unnamed_rules:
            self.services.preferences.change("unnamed_rules", None)

    def _forget(self) -> None:
        self.services.preferences.change(
            "own_rules", tuple(it for it in self.settings.own_rules if it != self._kept)
        )

    def _use(self, own: NamedRules) -> None:
        self.services.preferences.change("rules", own.rules)
        self.fields = (NameField("rules_name", own.name),)

    def draw(self, ui: Controls) -> None:
        rules = self.settings.rules
        body, groups = (
            self.sheet(ui, " · ".join((_("House rules"), rules_name(rules))), 1160, 690),
            house_rules(rules),
        )
        tabs = [(key, title) for key, (title, _rules) in groups.items()]
        ui.choice(
            "group", body.row(0, 44).column(0, 660), tabs, self._group, partial(setattr, self, "_group")
        )
        figures = _("{hand} cards each, and a kitty of {kitty}").format(
            hand=rules.hand_size, kitty=rules.kitty_size
        )
        ui.canvas.text(figures, body.row(0, 44).column(-420, 420), 18, theme.SOFT_INK, "right")
        shown = (rule for rule in groups[self._group][1] if can_matter(rule.key, rules))
        for index, rule in enumerate(shown):
            self._draw_rule(ui, body.row(54 + index * _ROW, _ROW - 5), rule)
        self._draw_keeping(ui, body.row(440, 44), body.row(492, 42))
        self.close_button(ui, body)

    def _draw_rule(self, ui: Controls, row: Box, rule: HouseRule) -> None:
        rules, width = self.settings.rules, 320 if rule.options else 44 * len(self.settings.rules.ranks)
        ui.canvas.panel(row, theme.PAPER_DARK, 12)
        words, box = row.column(16, row.w - width - 36), row.column(-width - 12, width).inset(0, 9)
        ui.canvas.bold(rule.name, words.row(4, 28), 19, theme.INK, "left")
        ui.canvas.text(rule.meaning, words.row(31, 24), 17, theme.SOFT_INK, "left")
        if rule.options:
            control = ui.choice if len(rule.options) <= _MOST_SIDE_BY_SIDE else ui.stepper
            control(
                f"rule_{rule.key}", box, rule.options, getattr(rules, rule.key), partial(self._set, rule.key)
            )
            return
        for level, cell in zip(rules.ranks, box.split(len(rules.ranks), 4), strict=True):
            toggle = partial(self._set, rule.key, list(set(rules.must_play) ^ {level}))
            ui.chip(f"{rule.key}:{level}", cell, rank_label(level), level in rules.must_play, toggle)

    def _draw_keeping(self, ui: Controls, row: Box, sets: Box) -> None:
        kept, is_preset = self._kept, self.settings.rules in PRESETS.values()
        ui.canvas.text(_("Name these rules"), row.column(0, 180), 19, theme.INK, "left")
        self.fields[0].draw(ui, row.column(186, 360), _("My house rules"))
        box = row.column(558, 190)
        if kept and kept.name == self.fields[0].value.strip():
            ui.canvas.tag(_("Kept"), box.centre, theme.JADE, theme.TEXT, 19)
        elif is_preset:
            note = _("Change a rule, and you can keep the set under a name.")
            ui.canvas.text(note, row.column(558, row.w - 558), 17, theme.SOFT_INK, "left")
        else:
            ui.button("keep", box, _("Keep them"), self._keep)
        if kept:
            ui.button("forget", row.column(760, 190), _("Forget them"), self._forget, "paper")
        draw_family_sets(ui, self.settings, sets, self._use)


def family_sets(settings: Settings) -> list[NamedRules]:
    """The kept sets, and the last one that has no name: choosing a preset must not lose it."""
    unnamed = settings.unnamed_rules
    if unnamed is None or any(own.rules == unnamed for own in settings.own_rules):
        return list(settings.own_rules)
    return [*settings.own_rules, NamedRules("", unnamed)]


def name_in(settings: Settings, rules: Rules) -> str:
    """The family's name for the rules, if it has one."""
    own = next((own for own in settings.own_rules if own.rules == rules), None)
    return rules_name(rules) if own is None else own.name or _("My house rules")


def draw_family_sets(ui: Controls, settings: Settings, row: Box, use: Callable[[NamedRules], None]) -> None:
    sets = family_sets(settings)
    cells = row.split(max(MOST_OWN_RULES, len(sets)), 10)
    for at, (own, cell) in enumerate(zip(sets, cells, strict=False)):
        ui.chip(
            f"own:{at}", cell, name_in(settings, own.rules), own.rules == settings.rules, partial(use, own)
        )
