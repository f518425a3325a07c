"""The three events: what each is, and the way in."""

from collections.abc import Callable
from datetime import date
from functools import partial

from engine.games import BOT_LEVELS, BotLevel
from game.career import events
from game.career.events import Event
from game.career.profiles import Profile
from game.career.words import event_name, outcome_of
from game.i18n import _, ngettext
from game.players import Player
from game.scenes.app_scene import Page
from game.scenes.career.profiles import ProfilePicker
from game.scenes.events.daily import enter_daily_deal
from game.scenes.events.daily_calendar import DailyCalendar, streak_text
from game.scenes.services import Services
from game.scenes.usual_game import game_with_events
from game.storage.saved_match import EventKind
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure
from game.words import wording


def _lengths(*counts: int) -> list[tuple[int, str]]:
    return [(count, ngettext("{count} deal", "{count} deals", count).format(count=count)) for count in counts]


def _line(card: Box, index: int) -> Box:
    """The three cards share their lines."""
    return card.row(292 + 41 * index, 38)


def _labelled(ui: Controls, card: Box, index: int, label: str) -> Box:
    row = _line(card, index)
    ui.canvas.text(label, row.column(14, 72), 16, theme.SOFT_INK, "left")
    return row.column(90, row.w - 104)


def _draw_fact(ui: Controls, card: Box, index: int, label: str, value: str) -> None:
    box = _labelled(ui, card, index, label)
    ui.canvas.outline(box, theme.PAPER_LINE, 9, 1.2)
    ui.canvas.text(value, box.inset(4, 0), 17, theme.INK)


class EventsScene(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._strength: BotLevel = "regular"
        self._cup_deals, self._boards = 2, 4
        self._partner: Player | None = None
        self._game = game_with_events(services).game.name

    def _choose_partner(self, is_person: bool) -> None:
        def seat(profile: Profile | None = None) -> None:
            self._partner = (
                profile.player if profile and profile.id != self.career.me.id else Player("person")
            )

        self._partner = None
        if is_person:
            self.open(ProfilePicker(self.career, "", seat, seat))

    def draw(self, ui: Controls) -> None:
        body, me = self.sheet(ui, _("Events")), self.career.me
        offered = {name: each for name, it in self.services.screens.items() if (each := it.event_rules())}
        screens, (rules, note) = self.services.screens[self._game], offered[self._game]
        cup, duplicate, daily = body.row(2, 522).split(3, 14)
        about = _("Eight teams, three rounds. Win your match to go through, and the final to lift the cup.")
        self._draw_head(ui, cup, "cup", "red", ("tiger", "trophy", "dragon"), about)
        if not self._draw_way_in(
            ui,
            cup,
            "cup",
            lambda: events.new_cup(screens.game, me, rules, self._strength, self._cup_deals, self._partner),
        ):
            levels = [(level, wording.bot_level_name(level)) for level in BOT_LEVELS]
            place = _labelled(ui, cup, 0, _("Rivals"))
            ui.choice("strength", place, levels, self._strength, partial(setattr, self, "_strength"))
            lengths = _lengths(2, 4)
            place = _labelled(ui, cup, 1, _("Length"))
            ui.choice("cup_deals", place, lengths, self._cup_deals, partial(setattr, self, "_cup_deals"))
            partners = [(False, _("Computer")), (True, (self._partner and self._partner.name) or _("Person"))]
            box = _labelled(ui, cup, 2, _("Partner"))
            ui.choice("partner", box, partners, self._partner is not None, self._choose_partner)
        about = _(
            "Seven other teams play the same cards as you at their own tables. Skill decides, not the luck "
            "of the deal."
        )
        self._draw_head(ui, duplicate, "duplicate", "blue", ("monkey", "twin-cards", "monkey"), about)
        if not self._draw_way_in(
            ui, duplicate, "duplicate", lambda: events.new_duplicate(screens.game, me, rules, self._boards)
        ):
            _draw_fact(ui, duplicate, 0, _("Rivals"), _("Of every strength"))
            _draw_fact(ui, duplicate, 2, _("Partner"), _("Computer"))
            place = _labelled(ui, duplicate, 1, _("Length"))
            ui.choice("boards", place, _lengths(4, 8), self._boards, partial(setattr, self, "_boards"))
        self._draw_daily(ui, daily)
        foot = body.row(body.h - 48, 48)
        games = [(name, self.services.screens[name].title) for name in offered]
        ui.choice("game", foot.column(0, 230).inset(0, 2), games, self._game, partial(setattr, self, "_game"))
        screens.draw_rules_button(ui, foot.column(240, 356).inset(0, 1))
        ui.canvas.paragraph(note, foot.column(606, 340), 16, theme.SOFT_INK, "centre")
        ui.button("back", foot.column(-150, 150), _("Back"), self.escape, "paper")

    def _draw_head(
        self, ui: Controls, card: Box, kind: EventKind, colour: str, picture: tuple[str, str, str], about: str
    ) -> None:
        canvas, top = ui.canvas, card.row(0, 156)
        canvas.panel(card, theme.PAPER_DARK, 18)
        canvas.panel(top, theme.TILES[colour], 18, theme.GOLD, 2)
        canvas.picture("rays", top.inset(4), theme.WHITE)
        for character, offset in zip(picture[::2], (-108, 108), strict=True):
            draw_figure(canvas, character, Box.around((top.cx + offset, top.bottom - 2), 108, 0), "pleased")
        canvas.picture(picture[1], Box.around(top.centre, 124, 124))
        canvas.bold(event_name(kind), card.row(162, 40), 26, theme.INK)
        canvas.paragraph(about, card.row(200, 92).inset(16, 0), 18)

    def _draw_way_in(self, ui: Controls, card: Box, kind: EventKind, plan: Callable[[], Event]) -> bool:
        """Says whether such an event is under way."""
        latest = next(iter(self.career.latest_events(kind, 1)), None)
        button = card.row(458, 52).inset(14, 0)
        if latest and latest.place is None:
            note = _("You may leave and come back at any time.")
            screens = self.services.screens[self.career.game_of(latest.event).name]
            rules = screens.rules_name(latest.event.rules)
            self._draw_state(ui, card, outcome_of(latest), f"{rules}\n{note}")
            ui.button(
                kind, button, _("Continue"), partial(self.nav.show_event, latest.event.id), "gold", size=22
            )
            return True
        if latest:
            label = _("Last time: {outcome}").format(outcome=outcome_of(latest))
            activate = partial(self.nav.show_event, latest.event.id)
            ui.chip(f"last_{kind}", card.row(415, 38).inset(14, 0), label, False, activate)
        ui.button(kind, button, _("Enter the event"), lambda: self._enter(plan()), "gold", size=22)
        return False

    def _draw_state(self, ui: Controls, card: Box, headline: str, note: str) -> None:
        box = card.row(292, 158).inset(14, 0)
        ui.canvas.panel(box, theme.PAPER, 12, theme.PAPER_LINE, 1.2)
        ui.canvas.bold(headline, box.row(10, 40).inset(8, 0), 23, theme.JADE[1])
        ui.canvas.paragraph(note, box.row(50, box.h - 58).inset(12, 0), 17, theme.SOFT_INK, "centre")

    def _draw_daily(self, ui: Controls, card: Box) -> None:
        career, today = self.career, date.today()
        about = _("One deal a day, by your own rules. Can you do better than Master does in your seat?")
        self._draw_head(ui, card, "daily", "jade", ("rooster", "almanac", "ox"), about)
        ui.canvas.bold(str(today.day), Box.around((card.cx, card.y + 94), 80, 56), 48, theme.RED)
        screens, days = self.services.screens[self._game], career.days_played
        standing = career.standing(events.daily_id(screens.game, career.me, today))
        _draw_fact(ui, card, 0, _("Date"), f"{today:%Y-%m-%d}")
        _draw_fact(ui, card, 1, _("Today"), outcome_of(standing) if standing else _("Not started yet"))
        _draw_fact(
            ui,
            card,
            2,
            _("So far"),
            _("Wins against Master: {won}").format(won=list(days.values()).count("won")),
        )
        show = partial(self.open, DailyCalendar(self.services, self._game))
        ui.button(
            "calendar", card.row(415, 38).inset(14, 0), streak_text(days), show, "paper", icon="calendar"
        )
        over = standing is not None and standing.place is not None
        label = _("See the result") if over else _("Continue") if standing else _("Today's deal")
        ui.button(
            "daily",
            card.row(458, 52).inset(14, 0),
            label,
            partial(enter_daily_deal, self.services, screens),
            "gold",
            size=22,
        )

    def _enter(self, event: Event) -> None:
        self.career.enter(event)
        self.nav.show_event(event.id)
