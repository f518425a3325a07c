"""The ox at a lesson's table: what he says, what he points at, and which buttons he leaves out."""

from game.i18n import _
from game.rooms import messages
from game.scenes.school.speech import LineReader, draw_speech
from game.school.lesson_room import LessonRoom, LessonState
from game.sound.voice import Voice
from game.table.controller import Staging
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.effects import banner
from game.ui.table.prompt import draw_prompt_line
from game.ui.table.ring_table import RingTable

_ANSWERING = frozenset(("clear", "confirm", "declare", "pass", "next_play", "sort"))
_ALWAYS = frozenset(("menu", "rule_book"))
_WITH_WORDS = (LessonState.SPEAKING, LessonState.ASKING, LessonState.PRAISING, LessonState.LOST)


class Teacher:
    def __init__(self, voice: Voice, room: LessonRoom, table: RingTable) -> None:
        self.room, self._table, self._client, self._reader = room, table, table.client, LineReader(voice)
        self._seen: object = None
        self._hinted_at, self._number = -1, 0
        self._waits_for_sheet = False

    @property
    def teaching(self) -> bool:
        """Whether he has the floor. Otherwise the player has an ordinary table."""
        return self.room.doing is not LessonState.PLAYING_FREELY

    @property
    def controls(self) -> frozenset[str] | None:
        """The table's buttons that may show, or None for all."""
        if not self.teaching:
            return None
        return _ALWAYS | _ANSWERING if self.room.doing is LessonState.ASKING else _ALWAYS

    @property
    def counting(self) -> bool:
        return self.teaching and self.room.step.counter

    @property
    def staging(self) -> Staging:
        holding = self.teaching and (self.room.lesson.is_puzzle or not self._client.view.is_over)
        return Staging(holding, self.teaching, ("deal", *self.room.lesson.hidden))

    def follow(self, *, shows_result: bool) -> bool:
        """Keep in step with the lesson, and say whether he has moved on."""
        room, client = self.room, self._client
        # At the end of a deal he speaks of the score sheet, so he waits for it.
        self._waits_for_sheet = client.view.is_over and not shows_result and not room.lesson.is_puzzle
        guiding = room.lesson.guided and not self.teaching and client.my_turn
        if guiding and self._hinted_at != client.state.moment:
            self._hinted_at = client.state.moment
            client.send(messages.AskHint(0, pointing=True))
        seen = room.number, room.doing, id(room.tried), room.hinted
        self._reader.follow(seen, room.speech()[0] if self._has_words else "")
        if seen == self._seen:
            return False
        effects, hand = self._table.effects, self._table.controller.hand
        if room.number != self._number and room.step.table:
            effects.add(banner(_("New cards"), self._table.layout.middle, theme.ICE, 38), 0.1)
        if room.tried:
            effects.sound("refuse")
            hand.select(hand.selected if room.is_selection_error else ())
        self._seen, self._number = seen, room.number
        owed = self._table.controller.owed_cards(room.refusal) if room.refusal else ()
        pointed = frozenset(room.step.point.split()) & frozenset(client.view.hand)
        hand.mark((pointed or owed) if self._has_words else (), every_copy=True)
        return True

    @property
    def _has_words(self) -> bool:
        return self.room.doing in _WITH_WORDS and not self._waits_for_sheet

    def draw(self, ui: Controls, panel: Box | None = None) -> None:
        """Without a `panel` of a sheet's choosing, he stands by the hand."""
        room, canvas, layout = self.room, ui.canvas, self._table.layout
        has_room = panel is None and self._table.has_room_for_teacher
        panel = panel or layout.teacher(above_low_hand=has_room)
        ui.only = None
        if has_room and not self._client.view.is_over:
            canvas.tag(
                room.lesson.title(),
                (layout.say.x, layout.say.cy),
                theme.LACQUER,
                theme.GOLD_LIGHT,
                17,
                "left",
            )
        if not self._has_words:
            return
        asking = room.doing is LessonState.ASKING
        if asking and room.step.hint:
            ui.button("puzzle_hint", layout.hint, _("Hint"), room.ask_for_hint)
        if asking and not has_room:
            # His panel would hide the buttons that give the answer.
            draw_prompt_line(canvas, room.speech()[0], theme.ALARM if room.tried else theme.PROMPT, layout)
            return
        anchor = self._table.anchor(room.step.point)
        if anchor and room.doing is not LessonState.PRAISING:
            canvas.outline(anchor.inset(-6), theme.MARK, 18, 4)
            if arrow := layout.arrow(room.step.point, anchor):
                canvas.picture(*arrow, theme.MARK)
        label = _("Try again") if room.doing is LessonState.LOST else _("Next")
        onward = (label, room.go_on) if room.doing in (LessonState.SPEAKING, LessonState.LOST) else None
        progress = f"{room.number + 1}/{len(room.lesson.steps)}"
        back = room.go_back if room.can_go_back else None
        draw_speech(
            ui, panel, *room.speech(), progress, onward, back=back, asking=asking, mistaken=bool(room.tried)
        )
        self._reader.draw(ui, panel)
