"""The way into the daily deal."""

from datetime import date

from game.career import events
from game.scenes.game_screens import GameScreens
from game.scenes.services import Services


def enter_daily_deal(services: Services, screens: GameScreens) -> None:
    """By the player's own rules, unless they have entered today's already."""
    offered = screens.event_rules()
    assert offered is not None
    services.career.enter(event := events.daily(screens.game, services.career.me, offered[0], date.today()))
    services.nav.show_event(event.id)
