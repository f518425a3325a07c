"""Shengji as the game that the shared screens put first."""

from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD, Rules
from game.game_settings import game_settings
from game.i18n import _
from game.plugin import GamePlugin
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.scenes.shengji.menu import shengji_help
from game.scenes.shengji.rules.picker import RulesPicker
from game.scenes.table.menu import Menu
from game.school.lessons import Chapter
from game.shengji.plugin import SHENGJI
from game.shengji.school.chapters import chapters
from game.shengji.sorting import sorted_hand
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import draw_card
from game.ui.table.hand_layout import hand_places

_SAMPLE_HAND = ("BJ", "7H", "AS", "KS", "9S", "9S", "QD", "6D", "6D", "6D", "AC", "TC", "5C", "5C")


class ShengjiAsDefault:
    game: GamePlugin = SHENGJI

    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, game_settings(services.settings)

    def draw_sample_hand(self, canvas: Canvas, box: Box) -> None:
        order = order_for("H", "7", STANDARD)
        cards = sorted_hand(_SAMPLE_HAND, order, self._settings.sort_order)
        for card, place in zip(
            cards, hand_places(cards, order, box, large=self._settings.large), strict=True
        ):
            draw_card(canvas, card, place, order)

    def menu(self) -> Dialog:
        return Menu(self._services, shengji_help(self._services, self._settings.rules))

    def first_rules_question(self) -> Dialog:
        return RulesPicker(self._services.preferences, asking=True)

    def chapters(self, rules: Rules | None) -> dict[str, Chapter]:
        rules = rules or self._settings.rules
        note = _("In the pictures, hearts are trumps and the level is 7.")
        return {
            key: Chapter(*each, order_for("H", "7", rules), note) for key, each in chapters(rules).items()
        }
