"""A Niuniu match from History, a round at a time."""

from engine.niuniu.view import SeatView
from game.i18n import _
from game.niuniu.words import bid_name, signed, stake_name
from game.scenes.history.record_sheet import RecordSheet
from game.scenes.history.saves import progress_of
from game.scenes.niuniu.results import gain_ink
from game.scenes.services import Services
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.niuniu.hands import draw_ribbon
from game.ui.niuniu.seats import draw_face
from game.ui.table.cards import draw_card
from game.words import wording


class NiuniuSheet(RecordSheet):
    def __init__(self, services: Services, saved: SavedMatch, listed: Listed | None = None) -> None:
        super().__init__(services, saved, listed, items=saved.finished_deals, a_page=1)
        self._match = saved

    def draw(self, ui: Controls) -> None:
        canvas, saved = ui.canvas, self._match
        body = self.sheet(ui, self.title, 1160, 214 + 80 * len(saved.players))
        heading = body.row(2, 44)
        canvas.bold(progress_of(self.services, saved.summary), heading.column(0, 700), 22, theme.INK, "left")
        if saved.finished_deals:
            view = saved.game.view_of(saved.up_to(self.pages.page + 1).match, None)
            words = _("Round {number} of {count}").format(number=view.number, count=view.rounds)
            canvas.bold(words, heading.column(720, 220), 19, theme.INK)
            canvas.text(_("Score so far"), heading.column(-140, 140), 17, theme.SOFT_INK)
            for seat in range(view.seats):
                self._draw_seat(ui, body.row(52 + seat * 80, 75), view, seat)
        else:
            canvas.text(_("No round of this match is finished."), body.row(52, body.h - 112), 20, theme.INK)
        self.draw_foot(ui, body.row(body.h - 50, 48))

    def _draw_seat(self, ui: Controls, row: Box, view: SeatView, seat: int) -> None:
        canvas, players, hand = ui.canvas, self._match.players, view.shown[seat]
        canvas.panel(row, theme.GOLD_LIGHT if hand.gain > 0 else theme.PAPER_DARK, 12)
        draw_face(canvas, players, seat, Box(row.x + 8, row.y + 8, 58, 58))
        told = [bid_name(view.rules.mode, view.bids[seat])] if view.bids else []
        if seat == view.banker:
            told.append(_("Banker"))
        elif view.stakes[seat]:
            told.append(stake_name(view.stakes[seat]))
        words = row.column(76, 270)
        canvas.bold(
            wording.player_name(players, seat), words.row(8, 30) if told else words, 20, theme.INK, "left"
        )
        canvas.text(" · ".join(told), words.row(40, 26), 17, theme.SOFT_INK, "left")
        for at, card in enumerate((*hand.front, *hand.back)):
            box = Box(row.x + 354 + 52 * at + 14 * (at >= len(hand.front)), row.y + 3, 50, 69)
            draw_card(canvas, card, box, None)
        draw_ribbon(canvas, hand.kind, Box.around((row.x + 738, row.cy), 190, 42))
        canvas.bold(signed(hand.gain), row.column(850, 100), 28, gain_ink(hand.gain))
        canvas.text(signed(view.scores[seat]), row.column(-140, 140), 22, theme.INK)
