"""The card that sums up the rules: before the first game, from the lobby, and at a table."""

from collections.abc import Callable
from functools import partial

from engine.cards import rank_label
from engine.shengji.order import order_for
from engine.shengji.rules import Rules
from game.i18n import _
from game.scenes.base import Dialog, Stage
from game.ui import theme
from game.ui.box import Box
from game.ui.cards import draw_fan
from game.ui.controls import Controls

_EXAMPLE_ORDER = order_for("D", "7")


def _other_rules(rules: Rules) -> str:
    notes = []
    if rules.failed_throw == "beaten":
        notes.append(_("A failed throw plays its lowest part that could be beaten."))
    if rules.throw_penalty:
        notes.append(_("A failed throw costs your side {points} points.").format(points=rules.throw_penalty))
    if rules.protect_sets:
        notes.append(_("You need not break a wider set to follow."))
    if rules.must_play:
        notes.append(
            _("These levels cannot be skipped: {levels}.").format(
                levels="/".join(map(rank_label, rules.must_play))
            )
        )
    return " ".join(notes) or _("Partners sit opposite. The first side to hold at level A wins the match.")


class RulesCard(Dialog):
    """With `start`, the card offers both presets and begins the game with the one chosen."""

    def __init__(self, stage: Stage, rules: Rules, start: Callable[[bool], None] | None = None) -> None:
        super().__init__(stage)
        self._rules, self._start = rules, start
        self.default = "standard" if start else "close"

    def _points(self) -> list[tuple[tuple[str, ...], str, str]]:
        rules = self._rules
        if rules.tractors:
            sets = (
                _("Tractors are on"),
                _("Pairs, triples or quads on consecutive steps join into one tractor."),
            )
        else:
            sets = (
                _("No tractors"),
                _("Identical cards make pairs, triples and quads. Consecutive sets do not join."),
            )
        scoring = _("A 5 is worth 5; a 10 or K, 10. Each further {step} points raises the attackers a level.")
        return [
            (
                ("AS", "6S", "5S"),
                _("No 2, 3 or 4"),
                _("Four decks, 168 cards: 40 each and a kitty of 8. Levels run from 5 to A."),
            ),
            (("9C", "9C", "8C", "8C"), *sets),
            (
                ("BJ", "7D", "7D"),
                _("No no-trump"),
                _("Show level cards to name trumps; more cards counter. Jokers cannot declare."),
            ),
            (
                ("KH", "TH", "5H"),
                _("{points} takes over").format(points=rules.takeover),
                scoring.format(step=rules.level_step),
            ),
        ]

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        body = self.sheet(ui, _("How Shengji is played here") if self._start else _("Rules"), 940, 640)
        for index, (cards, heading, words) in enumerate(self._points()):
            row = body.row(2 + index * 101, 94)
            canvas.panel(row, theme.PAPER_DARK, 12)
            draw_fan(canvas, cards, row.column(10, 150).inset(0, 7), _EXAMPLE_ORDER)
            canvas.bold(heading, row.column(180, 690).row(10, 36), 24, theme.INK, "left")
            canvas.paragraph(words, row.column(180, 690).row(46, 42), 18)
        if self._start is None:
            canvas.paragraph(_other_rules(self._rules), body.row(410, 76), 18, align="centre")
            self.close_button(ui, body)
            return
        offer = _(
            "Used to tractors? The Tractor preset joins consecutive pairs. Table set-up has more house rules."
        )
        canvas.paragraph(offer, body.row(410, 70), 18, align="centre")
        tractor, standard = Box.around((body.cx, body.bottom - 26), 680, 52).split(2, 24)
        ui.button("tractor", tractor, _("Play with tractors"), partial(self._start, True), size=21)
        ui.button(
            "standard", standard, _("Play by these rules"), partial(self._start, False), "gold", size=21
        )
