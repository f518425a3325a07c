"""Shengji as the game that the lobby and the other shared screens put first."""

from msgspec.structs import replace

from engine.cards import CardOrder
from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD, Rules
from game.game_settings import game_settings
from game.i18n import _
from game.players import Players, against_computers, for_seats
from game.plugin import GamePlugin
from game.scenes.base import Dialog, Scene
from game.scenes.services import Services
from game.scenes.shengji.menu import shengji_help
from game.scenes.shengji.rules.card import RulesCard, mark_seen, summary_key
from game.scenes.shengji.rules.picker import RulesPicker, draw_preset_tiles
from game.scenes.shengji.setup import SetupScene
from game.scenes.table.menu import Menu
from game.school.lessons import Chapter
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.shengji.school.chapters import chapters
from game.shengji.sorting import sorted_hand
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_card
from game.ui.table.hand_layout import hand_places

_SAMPLE_HAND = ("BJ", "7H", "AS", "KS", "9S", "9S", "QD", "6D", "6D", "6D", "AC", "TC", "5C", "5C")


class ShengjiAsDefault:
    game: GamePlugin = SHENGJI
    picture_order: CardOrder = order_for("S", "7", STANDARD)

    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, game_settings(services.settings)

    def quick_players(self) -> Players:
        """The chosen strength is the opponents'. Fixed partners are always the strongest."""
        rules, level = self._settings.rules, self._settings.opponents
        usual = for_seats(self._settings.setup.players, rules.seats)
        players = enumerate(against_computers(self._services.career.me.player, usual=usual))
        return tuple(
            it if rules.side_of(at) == rules.side_of(0) else replace(it, level=level) for at, it in players
        )

    def quick_start(self) -> None:
        if summary_key(self._settings.rules) in self._settings.seen_presets:
            self._start()
        else:
            self._services.nav.open(RulesCard(self._services.preferences, self._start))

    def _start(self) -> None:
        mark_seen(self._services.preferences, self._settings.rules)
        setup = ShengjiSetup(players=self.quick_players(), rules=self._settings.rules)
        self._services.tables.sit_down(SHENGJI.new_match(setup))

    def draw_presets(self, ui: Controls, box: Box) -> None:
        draw_preset_tiles(ui, self._services.preferences, self._services.nav.open, box)

    def draw_sample_hand(self, canvas: Canvas, box: Box) -> None:
        order = order_for("H", "7", STANDARD)
        cards = sorted_hand(_SAMPLE_HAND, order, self._settings.sort_order)
        for card, place in zip(
            cards, hand_places(cards, order, box, large=self._settings.large), strict=True
        ):
            draw_card(canvas, card, place, order)

    def menu(self) -> Dialog:
        return Menu(self._services, shengji_help(self._services, self._settings.rules))

    def setup_page(self) -> Scene:
        return SetupScene(self._services)

    def first_rules_question(self) -> Dialog:
        return RulesPicker(self._services.preferences, asking=True)

    def chapters(self, rules: Rules | None) -> dict[str, Chapter]:
        rules = rules or self._settings.rules
        note = _("In the pictures, hearts are trumps and the level is 7.")
        return {
            key: Chapter(*each, order_for("H", "7", rules), note) for key, each in chapters(rules).items()
        }
