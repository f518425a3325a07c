"""Changing the rules in force one by one, and keeping them under a family's name."""

from collections.abc import Callable
from functools import partial

from engine.cards import rank_label
from engine.shengji.presets import PRESETS, with_rule
from engine.shengji.rules import Rules
from game.game_settings import MOST_OWN_RULES, GameSettings, game_settings
from game.i18n import _
from game.preferences import Preferences
from game.scenes.base import Dialog
from game.scenes.notices import Notice, Question
from game.shengji.matches import NamedRules
from game.shengji.words.house_rules import HouseRule, house_rules
from game.shengji.words.presets import rules_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.name_field import NameField

_ROW = 63
_MOST_SIDE_BY_SIDE = 5


class RulesDialog(Dialog):
    def __init__(self, preferences: Preferences) -> None:
        self.preferences, self.settings = preferences, game_settings(preferences.settings)


class HouseRules(RulesDialog):
    """`_opened_as` is the kept set whose name filled the field. A name typed over it is kept on closing."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._group = "table"
        preferences.refresh("own_rules")
        self._show_name(self._kept)

    def _show_name(self, own: NamedRules | None) -> None:
        self._opened_as, self.fields = own, (NameField("rules_name", own.name if own else ""),)

    @property
    def _name(self) -> str:
        return self.fields[0].value.strip()

    @property
    def _has_new_name(self) -> bool:
        return self._name not in ("", self._opened_as.name if self._opened_as else "")

    @property
    def _kept(self) -> NamedRules | None:
        return next((own for own in self.settings.own_rules if own.rules == self.settings.rules), None)

    def _set(self, key: str, value: object) -> None:
        rules = with_rule(self.settings.rules, key, value)
        self.preferences.change("rules", rules)
        self.preferences.change("unnamed_rules", None if rules in PRESETS.values() else rules)

    def escape(self) -> None:
        self._keep(self.close) if self._has_new_name else self.close()

    def _keep(self, then: Callable[[], None] = lambda: None) -> None:
        self.preferences.refresh("own_rules")
        own, kept = NamedRules(self._name, self.settings.rules), self.settings.own_rules
        replaced = [it for it in kept if it.name == own.name or it.rules == own.rules]
        store = partial(self._store, own, replaced, then)
        if len(kept) - len(replaced) >= MOST_OWN_RULES:
            words = _(
                "Up to {count} sets can be kept. Forget one, use its name for this one, or clear the name."
            )
            self.open(Notice(_("House rules"), words.format(count=MOST_OWN_RULES)))
        elif any(it.rules != own.rules and it != self._opened_as for it in replaced):
            words = _('Other rules are kept as "{name}". Replace them, or cancel and type another name.')
            words = words.format(name=own.name or _("My house rules"))
            self.open(Question(_("House rules"), words, _("Replace"), store, risky=True))
        else:
            store()

    def _store(self, own: NamedRules, replaced: list[NamedRules], then: Callable[[], None]) -> None:
        preferences, gone = self.preferences, (own, *replaced)
        preferences.edit("own_rules", own, lambda kept: (*(it for it in kept if it not in gone), own))
        if own.rules == self.settings.unnamed_rules:
            preferences.change("unnamed_rules", None)
        self._show_name(own)
        then()

    def _forget(self) -> None:
        own = self._kept
        self.preferences.edit("own_rules", own, lambda kept: tuple(it for it in kept if it != own))
        self._show_name(None)

    def _use(self, own: NamedRules) -> None:
        self.preferences.change("rules", own.rules)
        self._show_name(own)

    def draw(self, ui: Controls) -> None:
        rules = self.settings.rules
        body = self.sheet(ui, " · ".join((_("House rules"), rules_name(rules))), 1160, 690)
        groups = house_rules(rules)
        tabs = [(key, title) for key, (title, _rules) in groups.items()]
        ui.choice(
            "group", body.row(0, 44).column(0, 810), tabs, self._group, partial(setattr, self, "_group")
        )
        figures = _("{hand} cards each, and a kitty of {kitty}").format(
            hand=rules.hand_size, kitty=rules.kitty_size
        )
        ui.canvas.text(figures, body.row(0, 44).column(-290, 290), 18, theme.SOFT_INK, "right")
        for index, rule in enumerate(groups[self._group][1]):
            self._draw_rule(ui, body.row(54 + index * _ROW, _ROW - 5), rule)
        self._draw_keeping(ui, body.row(440, 44), body.row(492, 42))
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("OK"), self.escape, "gold")

    def _draw_rule(self, ui: Controls, row: Box, rule: HouseRule) -> None:
        rules = self.settings.rules
        width = 390 if rule.options else 44 * len(rules.levels)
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
        for level, cell in zip(rules.levels, box.split(len(rules.levels), 4), strict=True):
            toggle = partial(self._set, rule.key, list(set(rules.must_play) ^ {level}))
            ui.chip(f"{rule.key}:{level}", cell, rank_label(level), level in rules.must_play, toggle)

    def _draw_keeping(self, ui: Controls, row: Box, sets: Box) -> None:
        kept, is_preset = self._kept, self.settings.rules in PRESETS.values()
        ui.canvas.text(_("Name these rules"), row.column(0, 180), 19, theme.INK, "left")
        self.fields[0].draw(ui, row.column(186, 360), _("My house rules"))
        box = row.column(558, 190)
        if kept and kept.name == self._name:
            ui.canvas.tag(_("Kept"), box.centre, theme.JADE, theme.TEXT, 19)
        elif is_preset and not self._has_new_name:
            note = _("Change a rule, and you can keep the set under a name.")
            ui.canvas.text(note, row.column(558, row.w - 558), 17, theme.SOFT_INK, "left")
        else:
            ui.button("keep", box, _("Keep them"), self._keep)
        if kept:
            ui.button("forget", row.column(760, 190), _("Forget them"), self._forget, "paper")
        draw_family_sets(ui, self.settings, sets, self._use)


def family_sets(settings: GameSettings) -> list[NamedRules]:
    """The kept sets, and the last one that has no name: choosing a preset must not lose it."""
    unnamed = settings.unnamed_rules
    if unnamed is None or any(own.rules == unnamed for own in settings.own_rules):
        return list(settings.own_rules)
    return [*settings.own_rules, NamedRules("", unnamed)]


def name_in(settings: GameSettings, rules: Rules) -> str:
    """The family's name for the rules, if it has one."""
    own = next((own for own in settings.own_rules if own.rules == rules), None)
    return rules_name(rules) if own is None else own.name or _("My house rules")


def draw_family_sets(
    ui: Controls, settings: GameSettings, row: Box, use: Callable[[NamedRules], None]
) -> None:
    sets = family_sets(settings)
    cells = row.split(max(MOST_OWN_RULES, len(sets)), 10)
    for at, (own, cell) in enumerate(zip(sets, cells, strict=False)):
        ui.chip(
            f"own:{at}", cell, name_in(settings, own.rules), own.rules == settings.rules, partial(use, own)
        )
