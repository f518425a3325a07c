"""Choosing who is playing, and giving a player a name and an animal."""

from collections.abc import Callable
from functools import partial

from game.career.career import Career
from game.career.profiles import MOST_PROFILES, Profile
from game.career.words import profile_name, rank_title
from game.i18n import _
from game.looks import CHARACTERS
from game.players import MAX_NAME_LENGTH
from game.rewards.ledger import EXPERIENCE
from game.rewards.ranks import rank_at
from game.scenes.base import Dialog
from game.scenes.notices import OxDialog
from game.scenes.table.characters import CharacterPicker
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.name_field import NameField
from game.ui.kit.portraits import draw_figure
from game.words import wording

_ACROSS = 6


class ProfileEditor(CharacterPicker):
    """Changes to a player are kept however it is closed. A new player is made only by OK."""

    def __init__(
        self, career: Career, profile: Profile, then: Callable[[Profile], None] | None = None
    ) -> None:
        self._career = career
        super().__init__(profile.character, lambda character: None)
        self._profile, self._then = profile, then
        self.fields = (NameField("name", profile.name),)

    def _title(self) -> str:
        return _("Name and animal") if self._career.profile(self._profile.id) else _("New player")

    def _draw_foot(self, ui: Controls, body: Box) -> None:
        foot = Box.around((body.cx, body.bottom - 24), 680, 48)
        ui.canvas.text(_("Your name"), foot.column(0, 140), 20, theme.INK, "right")
        self.fields[0].draw(ui, foot.column(154, 300), wording.character_name(self._chosen))
        ui.button("close", foot.column(-180, 180), _("OK"), self._keep, "gold")

    def _keep(self) -> None:
        self.close()
        profile = self._profile._replace(name=self.fields[0].value.strip(), character=self._chosen)
        taken = {profile_name(each) for each in self._career.profiles if each.id != profile.id}
        stem, number = profile_name(profile)[: MAX_NAME_LENGTH - 2], 1
        while profile_name(profile) in taken:
            profile = profile._replace(name=f"{stem}{(number := number + 1)}")
        self._career.put_profile(profile)
        if self._then:
            self._then(profile)

    def escape(self) -> None:
        self._keep() if self._career.profile(self._profile.id) else self.close()


class ProfilePicker(Dialog):
    """With `visitor`, a seat may also be given to someone who has no profile."""

    default = ""

    def __init__(
        self,
        career: Career,
        chosen: str,
        pick: Callable[[Profile], None],
        visitor: Callable[[], None] | None = None,
    ) -> None:
        self._career = career
        self._chosen, self._pick, self._visitor = chosen, pick, visitor

    def draw(self, ui: Controls) -> None:
        canvas, career = ui.canvas, self._career
        listed = career.profiles[:MOST_PROFILES]
        body = self.sheet(ui, _("Who is playing?"), 1120, 438 + 232 * (len(listed) > _ACROSS))
        for index, profile in enumerate(listed):
            row = body.row(4 + index // _ACROSS * 232, 224)
            spare = max(0, _ACROSS - len(listed)) * (row.w + 10) / _ACROSS
            cell, on = row.split(_ACROSS, 10)[index % _ACROSS].moved(spare / 2, 0), profile.id == self._chosen
            ui.picture_option(f"profile:{index}", cell, "", on, partial(self._choose, profile))
            ink = theme.TEXT if on else theme.INK
            canvas.paragraph(
                profile_name(profile), cell.row(180, 42).inset(8 + 22 * on, 0), 20, ink, "centre"
            )
            draw_figure(canvas, profile.character, cell.row(0, 180).inset(24, 0), "pleased" if on else "calm")
            title = rank_title(rank_at(career.tallies(profile)[EXPERIENCE]))
            canvas.tag(title, (cell.cx, cell.y + 18), theme.BUTTON_GOLD, theme.INK, 15)
        note = _("Each player keeps their own lessons, experience and results. There is no sign-up.")
        canvas.text(note, body.row(body.h - 98, 36), 18, theme.SOFT_INK)
        count = 3 if self._visitor else 2
        back, *cells = Box.around((body.cx, body.bottom - 24), 280 * count, 50).split(count, 20)
        ui.button("close", back, _("Back"), self.escape, "paper")
        if self._visitor:
            ui.button("visitor", cells[0], _("A visitor, no profile"), self._seat_a_visitor, "paper")
        room = len(listed) < MOST_PROFILES
        label = _("New player") if room else _("{count} players at most").format(count=MOST_PROFILES)
        ui.button("new", cells[-1], label, self._add, "gold" if room else "paper", enabled=room)

    def _choose(self, profile: Profile) -> None:
        self.close()
        self._pick(profile)

    def _seat_a_visitor(self) -> None:
        self.close()
        if self._visitor:
            self._visitor()

    def _add(self) -> None:
        taken = [profile.character for profile in self._career.profiles]
        free = next((character for character in CHARACTERS[::-1] if character not in taken), "pig")
        self.open(ProfileEditor(self._career, Profile.new(character=free), self._choose))


class KeepPlayer(OxDialog):
    """Either answer leads on to `then`."""

    default = "keep"

    def __init__(
        self, career: Career, profile: Profile, keep: Callable[[], None], then: Callable[[], None]
    ) -> None:
        self._career = career
        self._profile, self._keep, self._then = profile, keep, then

    def _answer(self, *, keep: bool) -> None:
        self.close()
        if keep:
            self._keep()
        self._then()

    def draw(self, ui: Controls) -> None:
        if self._career.profile(self._profile.id):
            words = _("{name} is already a player here. Shall I add this match to their record?")
        else:
            words = _("Shall I keep {name} as a player? They will have their own results, rank and history.")
        no, yes = self.speak(
            ui, _("Keep a record?"), "pleased", words.format(name=profile_name(self._profile))
        )
        ui.button("visitor", no, _("Just a visitor"), partial(self._answer, keep=False), "paper")
        ui.button("keep", yes, _("Keep a record"), partial(self._answer, keep=True), "gold")
