"""Telling the player what the storage has to say: trouble in a dialog, and what they earn in a toast."""

from functools import partial

from engine.cards import FileFault, printable
from game.career.career import Career
from game.career.words import award_words, profile_name, rank_title
from game.i18n import _, ngettext
from game.rewards.ledger import Earned
from game.scenes.app_scene import AppDialog
from game.scenes.help import open_folder
from game.scenes.services import Services
from game.storage.troubles import Failure, Trouble
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.kit.toasts import Toast
from game.words.wording import joined, system_problem


def toasts_for(earned: Earned, career: Career) -> list[Toast]:
    profile = career.profile(earned.profile)
    if profile is None:
        return []
    name, toasts = profile_name(profile), []

    def gain(amount: int) -> str:
        return _("{name}: +{count} experience").format(name=name, count=amount)

    # The experience for a deal or a lesson stands on its own sheet, and a round's is too small to tell.
    if not earned.key.startswith(("deal:", "round:", "lesson:")):
        toasts.append(Toast("star", _("Well done!"), gain(earned.experience)))
    for award in earned.awards:
        title, _how, icon = award_words(award.name)
        toasts.append(Toast(icon, _("Achievement: {title}").format(title=title), gain(award.experience)))
    if earned.rank is not None:
        toasts.append(Toast("up", _("New rank: {title}").format(title=rank_title(earned.rank)), name))
    return toasts


def _fault_text(fault: FileFault) -> str:
    place = (
        _("It goes wrong in deal {deal}, at move {action}.")
        if fault.action
        else _("It goes wrong in deal {deal}.")
    )
    what = {
        "field": _('The entry "{field}" is missing, or of the wrong kind.') if fault.field else "",
        "illegal": _("The rules do not allow that move."),
        "result": _("Its stored result does not match the play."),
        "value": "",
    }[fault.kind] or _("Something in the file is missing or breaks the rules.")
    return joined(place if fault.deal else "", what).format(**fault._asdict())


def _what_happened(trouble: Trouble) -> str:
    reason = system_problem(Failure(trouble.errno, trouble.detail), reading=trouble.cause == "unreadable")
    if trouble.cause == "unwritable":
        unsaved = {
            "settings": _("Your settings cannot be saved: {reason}."),
            "profiles": _("Experience and results cannot be saved just now: {reason}."),
            "record": _("The match cannot be saved in History just now: {reason}."),
            "tickets": _("Your way back to this table cannot be saved just now: {reason}."),
            "table": _("The table that you are hosting cannot be saved just now: {reason}."),
        }.get(trouble.subject, _("The file cannot be written: {reason}."))
        return unsaved.format(reason=reason)
    if trouble.cause == "values" and trouble.subject == "settings":
        return _("These settings could not be read, and are back to the usual: {names}.").format(
            names=trouble.detail[:120]
        )
    opening = {
        "tickets": _("Your way back to a friend's table could not be read."),
        "settings": _("Your settings could not be read."),
        "profiles": _("The players' profiles could not be read."),
        "match": _("A saved match could not be opened."),
        "voice": _("A voice pack could not be read, and is skipped."),
        "outside": _("This record could not be opened."),
    }[trouble.subject]
    cause = {
        "garbled": _("The file is damaged or cut short, or is not one of Tieniu's."),
        "encoding": _("Its text is not UTF-8. Open it in a text editor, and save it as UTF-8."),
        "values": _("Part of the file is damaged."),
        "too_large": _("The file is larger than 20 MB, or holds far more than any record does."),
        "no_memory": _("There is not enough free memory. Close other programs, and try again."),
        "other_format": _("The file is of another kind."),
        "wrong": _fault_text(trouble.fault),
        "newer": _("The file was saved by a newer Tieniu. Update Tieniu to open it."),
        "unreadable": _("The reason: {reason}.").format(reason=reason),
    }[trouble.cause]
    return joined(opening, cause)


def _what_now(trouble: Trouble) -> str:
    if trouble.cause == "unwritable":
        retries = trouble.subject in ("settings", "profiles", "record", "tickets", "table")
        return _("You can keep playing. Tieniu will try again.") if retries else ""
    if trouble.cause == "values":
        return joined(
            _("All the rest is kept."),
            _("A copy of the file as it was is here:") if trouble.set_aside else "",
        )
    fate = _("It has been set aside, not deleted.") if trouble.set_aside else _("Nothing was changed.")
    if trouble.subject == "outside" and trouble.cause in ("garbled", "wrong"):
        return _("If a friend sent it, ask them to export it again.")
    if trouble.subject == "settings":
        return joined(fate, _("The usual settings are in use."))
    if trouble.subject == "profiles" and trouble.set_aside:
        return joined(fate, _("The latest good backup, if there is one, takes its place."))
    if trouble.subject == "profiles":
        return joined(fate, _("You can play as a guest."))
    return fate


class TroubleDialog(AppDialog):
    """`others` counts the further files that met the same trouble."""

    outlasts_deal = True

    def __init__(self, services: Services, trouble: Trouble) -> None:
        super().__init__(services)
        self.trouble, self.others = trouble, 0

    def draw(self, ui: Controls) -> None:
        canvas, trouble = ui.canvas, self.trouble
        title = _("Cannot save") if trouble.cause == "unwritable" else _("Cannot open")
        title = _("Partly opened") if trouble.cause == "values" else title
        body = self.sheet(ui, title, 960, 480)
        draw_host(canvas, (body.x + 96, body.y + 270), 176, "dismayed")
        words = body.column(212, body.w - 212)
        more = ngettext(
            "The same goes for {count} more file.", "The same goes for {count} more files.", self.others
        )
        said = joined(_what_now(trouble), more.format(count=self.others) if self.others else "")
        canvas.paragraph(f"{_what_happened(trouble)}\n{said}", words.row(0, 190), 20)
        canvas.panel(words.row(196, 120), theme.PAPER_DARK, 12)
        has_detail = trouble.cause in ("wrong", "garbled")
        detail = _("Details: {detail}").format(detail=trouble.detail) if has_detail else ""
        box = words.row(196, 120).inset(14, 4)
        canvas.paragraph(f"{printable(str(trouble.path))}\n{detail}".strip(), box, 16, theme.SOFT_INK)
        folder, close = Box.around((body.cx, body.bottom - 24), 520, 50).split(2, 20)
        show = partial(open_folder, self.services, trouble.path.parent)
        ui.button("folder", folder, _("Open the folder"), show, "paper")
        ui.button("close", close, _("OK"), self.close, "gold")
