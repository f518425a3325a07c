"""What can be done with a match of any game from History, or with a friend's record."""

from functools import partial

from game.i18n import _
from game.scenes.app_scene import AppDialog
from game.scenes.help import FileSaved
from game.scenes.history.saves import event_warning, give_up
from game.scenes.notices import Question
from game.scenes.services import Services
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.storage.store import export
from game.storage.troubles import Trouble, unwritable
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.words import wording


class RecordSheet(AppDialog):
    """`listed` is None for a record from outside. `items` counts its finished deals or rounds."""

    def __init__(
        self, services: Services, saved: SavedMatch, listed: Listed | None, *, items: int, a_page: int
    ) -> None:
        super().__init__(services)
        self._saved, self._listed, self._items = saved, listed, items
        self.pages, self._kept = Pages(a_page, items), False

    @property
    def title(self) -> str:
        return _("This match") if self._listed and not self._saved.imported else _("A friend's record")

    def draw_foot(self, ui: Controls, foot: Box) -> None:
        pages = foot.column(0, 290).inset(0, 3)
        self.pages.draw(ui, pages)
        ui.button("close", Box.around(foot.centre, 220, 48), _("Back"), self.escape, "paper")
        side = foot.column(-400, 400)
        if self._listed:
            exporting, deleting = side.split(2, 12)
            ui.button(
                "export", exporting, _("Export"), self._export, "paper", icon="up", enabled=bool(self._items)
            )
            ui.button(
                "delete", deleting, _("Delete"), partial(self._ask, self._listed), "paper", icon="cross"
            )
        elif self._items:
            label = _("Kept in History") if self._kept else _("Keep in History")
            ui.button("keep", side.column(-280, 280), label, self._keep, "paper", enabled=not self._kept)

    def _export(self) -> None:
        outcome = export(self._saved, self.services.folders.handy)
        if isinstance(outcome, Trouble):
            self.nav.report(outcome)
        else:
            words = _("The record is saved. A friend can open it by dropping it on their Tieniu window:")
            if self._items < len(self._saved.deals):
                words = wording.joined(
                    _("The unfinished deal is left out, since its cards are secret."), words
                )
            self.open(FileSaved(self.services, _("Export"), words, outcome))

    def _keep(self) -> None:
        copy = self._saved.without_profiles()
        copy.imported = self._kept = True
        try:
            self.career.store.add(copy)
        except OSError as error:
            self.nav.report(unwritable("record", self.services.folders.home, error))

    def _ask(self, listed: Listed) -> None:
        def delete() -> None:
            self.close()
            give_up(self.services, listed, for_good=True)

        words = _("Its record is deleted for good. The experience and statistics that it earned stay.")
        words = wording.joined(words, event_warning(listed))
        self.open(Question(_("Delete this match?"), words, _("Delete"), delete, risky=True))
