"""The settings' page for voices: choosing and hearing a pack, and adding a family's own."""

from functools import partial

from game.i18n import _, language
from game.scenes.help import FileSaved, open_folder
from game.scenes.notices import Notice
from game.scenes.services import Services
from game.storage.troubles import unwritable
from game.storage.voice_packs import REGIONAL, Pack, make_template
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_portrait

_TABLE = -1
_ACROSS, _A_PAGE = 4, 8
_MOST_NAMED = 4


def _instructions() -> str:
    return _(
        "Record each line below, and save it in this folder under that name, as MP3, WAV or OGG. "
        "Say it in your own words if you like. A line that you leave out is spoken by the usual voice.\n"
        "A phone's M4A recording must be converted first. Pairs, ruffs and trumps are heard most, so "
        "start with those.\n"
        "For a second version of a line, add a number to its name. Each may be up to 5 seconds and 5 MB.\n"
        "To change the words in the speech bubbles, edit voice.json with Notepad.\n"
        "For another person's voice, copy this folder. Its name is the name that the game shows.\n"
        "Then choose the voice in Settings, Voices."
    )


class VoicesPage:
    def __init__(self, services: Services) -> None:
        self._services, self._whose, self.pages, self._heard = services, _TABLE, Pages(_A_PAGE), ""
        services.voice.look_again()

    @property
    def _chosen(self) -> str:
        settings = self._services.settings
        return settings.voice if self._whose == _TABLE else settings.seat_voices.get(self._whose, "")

    def _choose(self, name: str) -> None:
        services, seat = self._services, self._whose
        if seat == _TABLE:
            services.preferences.change("voice", name)
        else:
            services.preferences.edit("seat_voices", seat, lambda voices: {**voices, seat: name})
        self._heard = services.voice.preview(name or services.settings.voice, "ox")
        for pack in services.voice.packs:
            if pack.id == name and (files := services.voice.unplayable(pack)):
                words = _(
                    "These recordings cannot be used. Each must be MP3, WAV or OGG, under 5 MB, not silent, "
                    "and named as the guide in the folder lists."
                )
                names = ", ".join(path.name for path in files[:_MOST_NAMED])
                if len(files) > _MOST_NAMED:
                    names += "…"
                services.nav.open(Notice(pack.names[language()], f"{words}\n\n{names}"))

    def draw(self, ui: Controls, page: Box) -> None:
        canvas = ui.canvas
        seats = [_("Me"), _("On my right"), _("Opposite"), _("On my left")]
        seats += [_("Seat {number}").format(number=number) for number in (5, 6, 7, 8)]
        whose = [(_TABLE, _("Everyone")), *enumerate(seats)]
        canvas.panel(page.row(4, 246), theme.PAPER_DARK, 12)
        heading = page.row(14, 42).inset(8, 0)
        canvas.text(_("Whose voice"), heading.column(6, 124), 19, theme.INK, "left")
        box = heading.column(136, heading.w - 136)
        ui.choice("whose", box, whose, self._whose, partial(setattr, self, "_whose"))
        packs: list[Pack | None] = [None, *self._services.voice.packs]
        canvas.rule(page.row(66, 1).inset(8, 0), theme.PAPER_LINE)
        for index, pack in enumerate(self.pages.of(packs)):
            box = page.row(78 + index // _ACROSS * 84, 76).inset(8, 0).split(_ACROSS, 8)[index % _ACROSS]
            self._draw_pack(ui, box, pack)
        below = page.row(264, 76)
        draw_portrait(canvas, "ox", 0, below.column(0, 76), "pleased" if self._heard else "calm")
        words = self._heard or _("Click a voice to hear it.")
        draw_bubble(canvas, words, below.column(100, 420).inset(0, 12), (below.x + 40, below.cy), 21)
        pages = below.column(-452, 170).inset(0, 17)
        self.pages.draw(ui, pages)
        box = below.column(-272, 272).inset(0, 13)
        ui.button("own_voices", box, _("Add family recordings"), self._add, icon="speaker")
        note = _(
            "The built-in voices are synthesized by a computer. The regional ones are imitated accents, "
            "which no native speaker has checked."
        )
        canvas.paragraph(note, page.row(346, 60), 18, theme.SOFT_INK)
        if broken := [trouble.path.name for trouble in self._services.voice.own[1]]:
            words = _("Skipped, as its voice.json cannot be read: {names}").format(names=", ".join(broken))
            report = partial(self._services.nav.report, self._services.voice.own[1][0])
            ui.button("broken", page.row(412, 46), words, report, "paper", size=17, icon="question")

    def _draw_pack(self, ui: Controls, cell: Box, pack: Pack | None) -> None:
        name = pack.id if pack else ""
        if pack is None:
            label = _("Usual voices") if self._whose == _TABLE else _("As everyone")
            note = _("by language and character") if self._whose == _TABLE else ""
        elif pack.is_own:
            label = pack.names[language()]
            note = _("recordings: {count}").format(count=sum(map(len, pack.clips.values())))
        else:
            label = pack.names[language()]
            note = _("imitated accent") if name in REGIONAL else _("synthesized")
        on = name == self._chosen
        ui.chip(f"voice:{name}", cell, "", on, partial(self._choose, name))
        ui.canvas.bold(
            label, (cell.row(8, 34) if note else cell).inset(6, 0), 20, theme.TEXT if on else theme.INK
        )
        ui.canvas.text(note, cell.row(44, 22).inset(4, 0), 15, theme.GOLD_LIGHT if on else theme.SOFT_INK)

    def _add(self) -> None:
        services = self._services
        try:
            guide = make_template(
                services.folders.home, _("Our family"), language(), _("How to record"), _instructions()
            )
        except OSError as error:
            services.nav.report(unwritable("voice", services.folders.home, error))
        else:
            words = _("A folder is ready for your recordings. This file in it says what to record:")
            services.nav.open(FileSaved(services, _("Add family recordings"), words, guide))
            open_folder(services, guide.parent)
