"""The game that the player last chose, and the ways straight into it."""

from collections.abc import Callable

from game.scenes.game_screens import GameScreens, Shortcut
from game.scenes.services import Services


def usual_game(services: Services) -> GameScreens:
    """The one that the player last chose."""
    return services.screens.get(services.settings.game) or services.screens[services.default_game.game.name]


def game_with_events(services: Services) -> GameScreens:
    """The usual game if it has events, and otherwise the default one."""
    usual = usual_game(services)
    return usual if usual.event_rules() else services.screens[services.default_game.game.name]


def quick_start(services: Services) -> None:
    screens = usual_game(services)
    screens.before_quick_start(
        lambda: services.tables.sit_down(screens.game.new_match(screens.quick_setup()))
    )


def first_match(
    services: Services, game: str, label: str, choose_rules: Callable[[], None] = lambda: None
) -> Shortcut:
    """The match that the ox suggests after a guided deal. The lobby then offers it too."""

    def start() -> None:
        choose_rules()
        services.preferences.change("game", game)
        services.preferences.change("opponents", "beginner")
        quick_start(services)

    return Shortcut(label, start)
