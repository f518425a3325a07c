"""The ox at a lesson's table: what he says, what he points at, and which buttons he leaves out."""

from engine.shengji.coach.evaluation import cards_of
from engine.shengji.refusals import Code
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.looks import Mood
from game.rooms import messages
from game.rooms.client import TableClient
from game.scenes.school.speech import LineReader, draw_speech
from game.shengji.school.lesson_room import LessonRoom, LessonState
from game.sound.voice import Voice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.shengji.layout import Layout
from game.ui.shengji.prompt import draw_prompt_line
from game.ui.shengji.table import Pointing, Staging
from game.words import wording

_ANSWERING = frozenset(("clear", "confirm", "declare", "pass"))
_ALWAYS = frozenset(("menu", "rule_book"))
_WITH_WORDS = (LessonState.SPEAKING, LessonState.ASKING, LessonState.PRAISING, LessonState.LOST)
# Refusals about the selection itself, which the lesson's own words would not explain.
_SLIPS = (Code.NO_CARDS, Code.WRONG_COUNT, Code.MIXED_SUITS)


class Teacher:
    def __init__(self, voice: Voice, room: LessonRoom, client: TableClient[SeatView]) -> None:
        self.room, self._client, self._reader = room, client, LineReader(voice)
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
        holding = self.teaching and (self.room.lesson.is_puzzle or self._client.view.phase is not Phase.OVER)
        return Staging(holding, self.teaching, ("deal", *self.room.lesson.hidden))

    def follow(self, phase_on_show: Phase) -> Pointing | None:
        """Keep in step with the lesson, and return what he newly points out."""
        room, client = self.room, self._client
        # At the end of a deal he speaks of the score sheet, so he waits for it.
        self._waits_for_sheet = (
            client.view.phase is Phase.OVER and phase_on_show is not Phase.OVER and not room.lesson.is_puzzle
        )
        guiding = room.lesson.guided and not self.teaching and client.my_turn
        if guiding and self._hinted_at != client.state.moment:
            self._hinted_at = client.state.moment
            client.send(messages.AskHint(0, pointing=True))
        seen = room.number, room.doing, id(room.tried), room.hinted
        self._reader.follow(seen, self._words()[0] if self._has_words else "")
        if seen == self._seen:
            return None
        new_cards = room.number != self._number and bool(room.step.table)
        self._seen, self._number = seen, room.number
        owed = room.refusal.cards if room.refusal else ()
        pointed = frozenset(room.step.point.split()) & frozenset(client.view.hand)
        marked = (pointed or frozenset(owed)) if self._has_words else frozenset()
        return Pointing(marked, new_cards, bool(room.tried), self._is_mistaken)

    @property
    def _is_mistaken(self) -> bool:
        return not (self.room.refusal and self.room.refusal.code in _SLIPS)

    @property
    def _has_words(self) -> bool:
        return self.room.doing in _WITH_WORDS and not self._waits_for_sheet

    def _words(self) -> tuple[str, Mood]:
        room = self.room
        if room.doing is LessonState.LOST:
            return room.step.wrong(()), "dismayed"
        if room.doing is LessonState.PRAISING:
            return _("That's right!"), "pleased"
        if room.hinted and room.step.hint:
            return room.step.hint(), "thinking"
        if room.tried is None:
            return room.step.say(), "calm" if room.step.asks else "pleased"
        own = room.step.wrong(cards_of(room.tried))
        if room.refusal and room.refusal.code is Code.MIXED_SUITS:
            return _("Choose cards of one suit only. To put a card back, click it again."), "thinking"
        if room.refusal and not (own and self._is_mistaken):
            return f"{wording.refusal_text(room.refusal)}\n{room.step.say()}", "thinking"
        return own, "thinking"

    def draw(self, ui: Controls, layout: Layout, *, has_room: bool = False, panel: Box | None = None) -> None:
        """He `has_room` above a hand of one row."""
        room, canvas, panel = self.room, ui.canvas, panel or layout.teacher(above_low_hand=has_room)
        ui.only = None
        if has_room and not self._client.view.tally:
            canvas.tag(
                room.lesson.title(), (panel.right, panel.y - 24), theme.LACQUER, theme.GOLD_LIGHT, 17, "right"
            )
        if not self._has_words:
            return
        asking = room.doing is LessonState.ASKING
        if asking and room.step.hint:
            ui.button("puzzle_hint", layout.hint, _("Hint"), room.ask_for_hint)
        if asking and not has_room:
            # His panel would hide the buttons that give the answer.
            draw_prompt_line(canvas, self._words()[0], theme.ALARM if room.tried else theme.PROMPT, layout)
            return
        trick = self._client.view.latest_trick
        anchor = layout.anchor(room.step.point, len(trick.plays[0].cards) if trick else 1)
        if anchor and room.doing is not LessonState.PRAISING:
            canvas.outline(anchor.inset(-6), theme.MARK, 18, 4)
            if arrow := layout.arrow(room.step.point, anchor):
                canvas.picture(*arrow, theme.MARK)
        label = _("Try again") if room.doing is LessonState.LOST else _("Next")
        onward = (label, room.go_on) if room.doing in (LessonState.SPEAKING, LessonState.LOST) else None
        progress = f"{room.number + 1}/{len(room.lesson.steps)}"
        back = room.go_back if room.can_go_back else None
        draw_speech(
            ui, panel, *self._words(), progress, onward, back=back, asking=asking, mistaken=bool(room.tried)
        )
        self._reader.draw(ui, panel)
