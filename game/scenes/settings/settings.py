"""The settings. Each one applies, and is saved, as it is chosen."""

from functools import partial
from typing import NamedTuple

from game.i18n import LANGUAGES, _, language
from game.looks import BACKS, SCENES
from game.scenes.app_scene import AppDialog
from game.scenes.services import Services
from game.scenes.settings.voices import VoicesPage
from game.settings import LOUDEST
from game.sound.effects import Cue
from game.ui.kit import theme
from game.ui.kit.backdrop import draw_thumbnail
from game.ui.kit.badges import draw_medal
from game.ui.kit.box import Box
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.controls import Controls, Style
from game.ui.kit.portraits import draw_host
from game.ui.table.cards import draw_back

_SAMPLE_SOUNDS: dict[str, Cue] = {"effects_volume": "declare", "chime_volume": "turn"}
_ROW_STEP = 76
_ICONS = {
    "general": "gear",
    "sound": "speaker",
    "voices": "chat",
    "pace": "history",
    "cards": "kitty",
    "aids": "bulb",
    "table": "seat",
    "language": "chat",
    "large": "zoom",
    "full_screen": "sheet",
    "reduced_motion": "pause",
    "voice_volume": "person",
    "effects_volume": "speaker",
    "chime_volume": "spark",
    "read_lessons": "book",
    "deal_speed": "kitty",
    "play_speed": "auto",
    "trick_stay": "history",
    "pause_to_declare": "pause",
    "play_forced": "play",
    "confirm_throws": "question",
    "four_colours": "suit-C",
    "sort_order": "chart",
    "dimming": "cover",
    "tutor": "horns",
    "tutor_strictness": "shield",
    "counter": "counter",
    "history": "history",
}


class _Row(NamedTuple):
    key: str
    name: str
    meaning: str
    options: tuple[tuple[object, str], ...] = ()


def _tabs() -> dict[str, list[_Row]]:
    switch = ((False, _("Off")), (True, _("On")))
    speeds = (("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast")))
    stays = (("long", _("Long")), ("normal", _("Normal")), ("short", _("Short")))
    sorts = (("high", _("High first")), ("low", _("Low first")), ("sets", _("Sets first")))
    histories = (("off", _("Off")), ("last", _("Last only")), ("all", _("All")))
    windows = ((False, _("Window")), (True, _("Full screen")))
    strictness = (("gentle", _("Only the worst")), ("usual", _("Costly ones")), ("strict", _("Every one")))
    return {
        "general": [
            _Row("language", _("Language"), "语言 / Language"),
            _Row("large", _("Large cards and text"), _("Also fills the screen, and slows the pace."), switch),
            _Row("full_screen", _("Display"), _("F11 also switches."), windows),
            _Row("reduced_motion", _("Reduced motion"), _("Nothing flies, slides or fades."), switch),
        ],
        "sound": [
            _Row("voice_volume", _("Voices"), _("The players' calls, and the ox's lessons.")),
            _Row("effects_volume", _("Sound effects"), _("Cards, drums and gongs.")),
            _Row("chime_volume", _("Turn chime"), _("Rings when it is your turn, or you can declare.")),
            _Row(
                "read_lessons", _("Read lessons aloud"), _("The ox speaks his words as they appear."), switch
            ),
        ],
        "pace": [
            _Row("deal_speed", _("Dealing speed"), _("How quickly the cards go out."), speeds),
            _Row("play_speed", _("Computers' pace"), _("How long a computer player takes to move."), speeds),
            _Row("trick_stay", _("A trick stays"), _("How long a finished trick lies on the table."), stays),
            _Row(
                "pause_to_declare",
                _("Pause when I can declare"),
                _("The deal waits for you to decide."),
                switch,
            ),
            _Row("play_forced", _("Play forced moves for me"), _("When only one play is legal."), switch),
            _Row(
                "confirm_throws", _("Confirm throws"), _("Ask before leading several parts at once."), switch
            ),
        ],
        "cards": [
            _Row("four_colours", _("Four-colour deck"), _("Green clubs and blue diamonds."), switch),
            _Row("sort_order", _("Sort order"), _("Within each suit. Trumps always come first."), sorts),
            _Row("dimming", _("Dimming"), _("Grey the cards that you cannot play."), switch),
        ],
        "aids": [
            _Row("tutor", _("Tutor"), _("The ox stops a costly play, and lets you think again."), switch),
            _Row("tutor_strictness", _("Tutor's strictness"), _("Which mistakes he stops."), strictness),
            _Row("counter", _("Card count"), _("Lists unseen cards, and reads the other hands."), switch),
            _Row("history", _("Earlier tricks"), _("Which tricks you may look back at."), histories),
        ],
    }


def _tips(*, is_large: bool) -> dict[str, str]:
    return {
        "general": _("Still too small? Try full screen.")
        if is_large
        else _("Hard to read? Turn on large cards and text."),
        "sound": _("Too quiet? Check the computer's own volume too."),
        "aids": _("At the table, they are all behind the Aids button."),
    }


def language_choice(ui: Controls, box: Box, services: Services) -> None:
    ui.choice(
        "language", box, list(LANGUAGES.items()), language(), partial(services.preferences.change, "language")
    )


class SettingsDialog(AppDialog):
    outlasts_deal = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tab, self._voices = "general", VoicesPage(services)

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Settings"), 1160, 680)
        tabs = [
            ("general", _("General")),
            ("sound", _("Sound")),
            ("voices", _("Voices")),
            ("pace", _("Pace")),
            ("cards", _("Cards")),
            ("aids", _("Aids")),
            ("table", _("Table")),
        ]
        for (name, label), cell in zip(tabs, body.row(0, 52).split(len(tabs), 6), strict=True):
            style: Style = "jade" if name == self._tab else "paper"
            ui.button(
                f"tab:{name}", cell, label, partial(setattr, self, "_tab", name), style, icon=_ICONS[name]
            )
        page = body.row(64, 464)
        if self._tab == "table":
            self._draw_looks(ui, page)
        elif self._tab == "voices":
            self._voices.draw(ui, page)
        else:
            for index, row in enumerate(_tabs()[self._tab]):
                self._draw_row(ui, page.row(index * _ROW_STEP, _ROW_STEP - 6), row)
        if self._tab == "cards":
            self.services.default_game.draw_sample_hand(ui.canvas, page.row(250, 190))
        if tip := _tips(is_large=self.settings.large).get(self._tab):
            draw_host(ui.canvas, (page.x + 190, page.bottom - 4), 126, "pleased")
            bubble = Box(page.x + 290, page.bottom - 130, 680, 84)
            draw_bubble(ui.canvas, tip, bubble, (page.x + 190, bubble.cy), 20, theme.GOLD_LIGHT)
        self.close_button(ui, body)

    def _draw_row(self, ui: Controls, box: Box, row: _Row) -> None:
        services, control = self.services, box.column(-412, 400).inset(0, box.h / 2 - 21)
        ui.canvas.panel(box, theme.PAPER_DARK, 12)
        draw_medal(ui.canvas, _ICONS[row.key], Box.around((box.x + 38, box.cy), 54, 54))
        words = box.column(76, box.w - 500)
        ui.canvas.bold(row.name, words.row(box.h / 2 - 27, 28), 20, theme.INK, "left")
        ui.canvas.text(row.meaning, words.row(box.h / 2 + 3, 24), 17, theme.SOFT_INK, "left")
        value = getattr(services.settings, row.key)
        if row.key == "language":
            language_choice(ui, control, services)
        elif row.key == "large":
            ui.choice(row.key, control, row.options, value, services.preferences.set_large_print)
        elif row.key.endswith("_volume"):
            ui.slider(row.key, control, value, LOUDEST, partial(self._set_volume, row.key))
        else:
            ui.choice(row.key, control, row.options, value, partial(services.preferences.change, row.key))

    def _set_volume(self, key: str, level: int) -> None:
        self.services.preferences.change(key, level)
        if key in _SAMPLE_SOUNDS:
            self.services.sound(_SAMPLE_SOUNDS[key])
        else:
            self.services.voice.preview(self.settings.voice, "ox")

    def _draw_looks(self, ui: Controls, page: Box) -> None:
        scenes = {"teahouse": _("Teahouse"), "lake": _("West Lake"), "festival": _("New Year's Eve")}
        backs = {"coin": _("Lucky coin"), "waves": _("Blue waves"), "plum": _("Plum blossom")}
        for scene, cell in zip(SCENES, page.row(0, 236).split(3, 16), strict=True):
            self._draw_option(ui, cell, "scene", scene, scenes[scene])
            draw_thumbnail(ui.canvas, scene, Box(cell.x + 10, cell.y + 10, cell.w - 20, cell.h - 56))
        for back, cell in zip(BACKS, page.row(250, 212).split(3, 16), strict=True):
            self._draw_option(ui, cell, "card_back", back, backs[back])
            for step in (-1, 0, 1):
                draw_back(ui.canvas, Box.around((cell.cx + 44 * step, cell.y + 84), 102, 141), back)

    def _draw_option(self, ui: Controls, cell: Box, key: str, value: str, label: str) -> None:
        on = getattr(self.settings, key) == value
        ui.picture_option(
            f"{key}:{value}", cell, label, on, partial(self.services.preferences.change, key, value)
        )
