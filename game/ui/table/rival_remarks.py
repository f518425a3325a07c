"""What a rival of the ladder says at the table."""

from game.rooms.client import TableClient
from game.ui.table.moods import Moods
from game.ui.table.remarks import Remarks
from game.words.rivals import RIVAL_SEAT, rivals, rung_at


class RivalRemarks:
    """It says hello, and then speaks of its mood once in a deal, when it has nothing else to say."""

    def __init__(self, client: TableClient, remarks: Remarks, moods: Moods) -> None:
        self._client, self._remarks, self._moods = client, remarks, moods
        self._has_greeted, self._spoke_in = False, 0

    def follow(self) -> None:
        rung, view = rung_at(self._client.state.players), self._client.view
        if rung is None or view.is_over or RIVAL_SEAT in self._remarks.showing:
            return
        words, mood = rivals()[rung], self._moods.showing.get(RIVAL_SEAT)
        if not self._has_greeted:
            self._has_greeted = True
            self._remarks.show(RIVAL_SEAT, words.hello())
        elif mood and self._spoke_in != view.deal_number:
            self._spoke_in = view.deal_number
            self._remarks.show(RIVAL_SEAT, words.pleased() if mood == "pleased" else words.dismayed())
