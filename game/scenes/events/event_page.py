"""What the pages of a cup, a duplicate event and the daily deal share: the way to the player's table."""

from functools import partial

from msgspec.structs import replace

from game.career import events
from game.career.event_book import Standing, prize_for
from game.career.events import Fixture
from game.career.words import outcome_of, profile_name
from game.i18n import _
from game.scenes.app_scene import Page
from game.scenes.notices import Question
from game.scenes.services import Services
from game.storage.troubles import unwritable
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.effects import confetti
from game.ui.kit.lettering import draw_lettering
from game.ui.kit.portraits import draw_portrait


class EventPage(Page):
    default = "play"

    def __init__(self, services: Services, standing: Standing) -> None:
        super().__init__(services)
        self.standing, self.event = standing, standing.event
        self.game, self._cheered = self.career.game_of(self.event), False

    @property
    def rules_name(self) -> str:
        return self.services.screens[self.game.name].rules_name(self.event.rules)

    def title(self) -> str:
        raise NotImplementedError

    def play_label(self, fixture: Fixture) -> str:
        raise NotImplementedError

    def draw_scores(self, ui: Controls, box: Box) -> None:
        raise NotImplementedError

    def has_begun(self, fixture: Fixture) -> bool:
        return self.career.store.open_file(events.match_id(self.event, fixture)) is not None

    def escape(self) -> None:
        self.nav.show_events()

    def draw(self, ui: Controls) -> None:
        self.standing = self.career.standing(self.event.id) or self.standing
        body = self.sheet(ui, self.title())
        self.draw_scores(ui, body.row(2, 520))
        self._draw_foot(ui, body.row(body.h - 52, 52))
        if self.standing.place == 1 and not self._cheered:
            self._cheered = True
            self.effects.add(confetti())
            self.effects.sound("win")
        self.effects.draw(ui.canvas)

    def _draw_foot(self, ui: Controls, foot: Box) -> None:
        ui.button("back", foot.column(0, 220).inset(0, 2), _("Back"), self.escape, "paper")
        middle = Box.around(foot.centre, 560, foot.h)
        own = events.own_fixture(self.event, self.standing.scores)
        if self.standing.place is not None:
            draw_lettering(ui.canvas, outcome_of(self.standing), middle, 36)
        elif own is None or None in own.teams:
            ui.canvas.text(_("The other tables are still playing..."), middle, 21, theme.INK)
        else:
            label = _("Continue your match") if self.has_begun(own) else self.play_label(own)
            ui.button("play", middle.inset(80, 0), label, partial(self._play, own), "gold", size=23)
        if self.standing.place:
            prize = _("+{count} experience").format(count=prize_for(self.standing)[0])
            ui.canvas.tag(prize, (foot.right, foot.cy), theme.TILES["plum"][1], theme.GOLD_LIGHT, 22, "right")
        # A daily deal that is left alone holds nothing up.
        if own and self.standing.place is None and self.event.kind != "daily":
            ui.button("withdraw", foot.column(-220, 220).inset(0, 2), _("Withdraw"), self._ask, "paper")

    def _play(self, fixture: Fixture) -> None:
        career = self.career
        if file := career.store.open_file(events.match_id(self.event, fixture)):
            self.services.tables.continue_match(file)
        else:
            event = self.event
            if event.partner and event.partner.profile:
                # The partner may have been renamed since entering, or removed.
                now = career.profile(event.partner.profile)
                partner = (
                    replace(event.partner, name=profile_name(now))
                    if now
                    else replace(event.partner, profile="")
                )
                event = replace(event, partner=partner)
            self.services.tables.sit_down(
                events.table_for(self.game, event, fixture, career.profile(event.profile))
            )

    def _ask(self) -> None:
        words = _("The event ends for you, with no prize. You need not withdraw to take a break: it waits.")
        self.open(Question(_("Withdraw?"), words, _("Withdraw"), self._withdraw, risky=True))

    def _withdraw(self) -> None:
        own = events.own_fixture(self.event, self.standing.scores)
        if own and self.services.tables.may_change(events.match_id(self.event, own)):
            try:
                self.career.withdraw(self.standing)
            except OSError as error:
                self.nav.report(unwritable("match", self.services.folders.home, error))
            else:
                self.nav.show_events()

    def draw_team(self, canvas: Canvas, team: int, box: Box) -> None:
        """Two portraits, as tall as the box."""
        partner = self.event.teams[team].character
        first = self.career.me.character if team == 0 else partner
        for character, left in ((partner, 0.75 * box.h), (first, 0)):
            draw_portrait(canvas, character, int(team != 0), box.column(left, box.h))
