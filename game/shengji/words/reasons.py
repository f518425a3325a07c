"""The coach's reasons, in the language on screen."""

from engine.review import Grade, Verdict
from engine.shengji.actions import Action
from engine.shengji.coach.contrast import Difference
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.coach.hints import Advice, explain
from engine.shengji.coach.why import Kind, Why
from engine.shengji.view import SeatView
from game.i18n import _
from game.shengji.words import terms
from game.shengji.words.contrasts import contrast_text, how_often
from game.words import wording

_WORSE_FIRST = (
    Difference.THROW_FAILS,
    Difference.RUFFED,
    Difference.BEATEN,
    Difference.GIVES_POINTS,
    Difference.ALLIES_TRUMPS,
    Difference.STAYS_OUT,
)


def _opening() -> dict[Kind, str]:
    return {
        Kind.DECLARE_FOR_DEAL: _(
            "Declaring makes you the dealer in this first deal. Besides {cards}, you hold {count} in {suit}."
        ),
        Kind.DECLARE_LONGEST: _("No suit of yours is longer than {suit} ({count}): make them trumps."),
        Kind.DECLARE_BEST_AVAILABLE: _(
            "Of the suits that you can declare, {suit} are your longest ({count})."
        ),
        Kind.COUNTER_LONGER: _("You hold {count} {suit}, but only {other} of the declared suit: counter."),
        Kind.REINFORCE: _("Show {cards}, so that nobody can counter with {count} or fewer level cards."),
        Kind.DECLARE_NO_TRUMP: _(
            "In no-trump you would hold {count} of the few trumps. Your longest suit has only {other}."
        ),
        Kind.STEAL: _(
            "Steal: you hold {count} {suit} for trumps, and can swap your worst cards for the kitty."
        ),
        Kind.STEAL_NO_TRUMP: _(
            "Steal: in no-trump you hold {count} trumps, and can swap your worst cards for the kitty."
        ),
        Kind.PASS_TO_STEAL: _("Pass, and keep {cards} back, in case you need them to steal the kitty."),
        Kind.PASS_NO_TRUMP_STANDS: _("No-trump stands, and you hold {count} of its trumps: pass."),
        Kind.PASS_KEEP_A_SUIT: _(
            "You could declare only no-trump. A trump suit can give you {count} more trumps: pass."
        ),
        Kind.PASS_PARTNERS_KITTY: _(
            "Your partner has buried for these trumps. Pass, and leave them as they are."
        ),
        Kind.PASS_NOTHING_TO_SHOW: _("You have no level cards that you could show: pass."),
        Kind.PASS_NO_JOKER: _("You have no joker of the colour of your level cards: pass."),
        Kind.PASS_OWN_STANDS: _("Your {suit} stand. Pass, and show no more of your hand."),
        Kind.PASS_PARTNERS_SUIT: _("Your partner chose {suit}. Pass, and leave them their suit."),
        Kind.PASS_SUITED: _("You hold {count} {suit}, and could declare nothing longer: pass."),
        Kind.PASS_SHORT: _("You could declare {suit}, but hold {count}, and {other} of another suit: pass."),
        Kind.BURY_VOID: _("This buries all your {suit}, so you can ruff them from the start."),
        Kind.BURY_POINTS: _(
            "This hides {count} points, and your {other} trumps should guard the last trick."
        ),
        Kind.BURY_TO_CAPTURE: _(
            "This hides {count} points, which are multiplied for you if your {other} trumps win the last "
            "trick."
        ),
        Kind.BURY_KEEPING_POINTS: _(
            "This buries no points, so you need not win the last trick to take them."
        ),
        Kind.BURY_SHORTEN: _("This leaves only {count} of your {suit}, so you can soon ruff them."),
        Kind.BURY_NO_POINTS: _("This buries no points, so losing the last trick costs nothing more."),
    }


def _friends() -> dict[Kind, str]:
    return {
        Kind.CALL_TO_HAND_OVER: _(
            "You lack {cards}. Lead a low card of {suit}, and your friend can win with it."
        ),
        Kind.CALL_AFTER_OWN: _("Lead your own {cards} first ({count}). A later one then finds your friend."),
        Kind.CALL_LACKED: _("You lack {cards}, and whoever holds it is likely to win a trick."),
        Kind.LEAD_TO_FRIEND: _(
            "Lead {suit}, so that your friend can take the trick with the called {cards}."
        ),
        Kind.JOIN: _(
            "This holds the called card: you become the dealer's friend, and bring your points along."
        ),
        Kind.LIE_LOW: _("Keep the called card back: you need not choose your side yet."),
        Kind.FEED_PROBABLE: _("{seat} is winning, and is probably on your side: risk {count} points."),
        Kind.SIDE_UNKNOWN: _("{seat} is winning, and you cannot be sure of their side: risk no points."),
    }


def _leading() -> dict[Kind, str]:
    return {
        Kind.KEEP_FOR_LAST: _("Keep your {cards} for the last trick: no unseen card is higher."),
        Kind.THROW_SAFE: _("Nobody can beat any part of this in {suit}, so the throw must stand."),
        Kind.GUARD_KITTY: _("The kitty holds {count} points: keep your {cards} to win the last trick."),
        Kind.THROW_RUFFABLE: _("This throw cannot fail, but {seat} is out of {suit}, and may ruff it."),
        Kind.THROW_GAMBLE: _("A gamble: this throw wins much at once, but fails if anyone can beat {cards}."),
        Kind.LEAD_TOP_TRUMP: _(
            "Nothing can beat your {cards}: you keep the lead, and the others must spend trumps."
        ),
        Kind.LEAD_TOP: _("No unseen {suit} can beat {cards}: lead it before an opponent can ruff."),
        Kind.LEAD_FOR_PARTNERS_RUFF: _("Your partner is out of {suit}, and may ruff them."),
        Kind.LEAD_WIDE: _("{cards} is hard to match, and draws out the others' pairs in {suit}."),
        Kind.LEAD_PAIR: _(
            "Only a higher pair beats {cards} in {suit}. Higher pairs still possible: {count}."
        ),
        Kind.LEAD_TOP_PAIR: _("No higher pair of {suit} is left, and {seat} needs a pair of trumps to ruff."),
        Kind.DRAW_TRUMPS: _("You hold {count} trumps, and the others share {other} at most: draw them."),
        Kind.LEAD_TO_FORCE: _("{seat} is out of {suit}, and can win this only by spending a trump."),
        Kind.LEAD_LAST_OF_SUIT: _("This is the last of your {suit}. After it you can ruff them."),
        Kind.LEAD_LOW_TRUMP: _(
            "Give up the lead with {cards}: it carries no points, and you keep higher trumps."
        ),
        Kind.LEAD_SHORT_SUIT: _("This leaves only {count} of your {suit}, so you can soon ruff them."),
        Kind.LEAD_NO_RISK: _("{cards} carries no points, so little is lost if it is beaten."),
    }


def _following() -> dict[Kind, str]:
    return {
        Kind.FORCED: _("This is your only legal play."),
        Kind.BOMB: _("{cards} is a bomb: it beats every tractor, and the trick holds {count} points."),
        Kind.OVER_RUFF: _("{seat} has ruffed, but {cards} is higher: over-ruff."),
        Kind.RUFF_POINTS: _("You are out of {suit}, and the trick holds {count} points: ruff it."),
        Kind.RUFF_FOR_LEAD: _("You are out of {suit}: ruff, to win the lead."),
        Kind.WIN_POINTS: _("You play last, and {cards} takes the trick with its {count} points."),
        Kind.WIN_LEAD: _("You play last, and {cards} wins you the lead."),
        Kind.WIN_TOP: _("{cards} is winning, and no unseen {suit} can beat it."),
        Kind.WIN_SO_FAR: _("{cards} would be the highest so far: {seat} must spend more to beat it."),
        Kind.WIN_SURE: _("{cards} is enough: no opponent who could beat it is still to play."),
        Kind.FEED_CERTAIN: _("Your partner's {cards} cannot be beaten: give it {count} points."),
        Kind.FEED_TOP: _("No unseen {suit} can beat your partner's {cards}: give it {count} points."),
        Kind.FEED_LIKELY: _(
            "Your partner's {cards} is winning: risk {count} points, though {seat} is still to play."
        ),
        Kind.FEED_PARTNERS_RUFF: _(
            "Your partner plays after you and is out of {suit}: add {count} points for a ruff."
        ),
        Kind.DISCARD_TO_VOID: _("This discards the last of your {suit}, so you can ruff them later."),
        Kind.PARTNER_WINNING: _("Your partner's {cards} is already winning, so you need not beat it."),
        Kind.PARTNER_UNSAFE: _("Your partner is winning, but {seat} is still to play: risk no points."),
        Kind.NOTHING_TO_FEED: _("Your partner is winning, and you have no points that you may give."),
        Kind.CANNOT_WIN: _("You cannot beat their {cards}: give it no points."),
        Kind.NOTHING_AT_STAKE: _("There are no points on the table yet: save your winning cards."),
        Kind.LEAVE_TO_PARTNER: _("Your partner plays after you: add no points, and leave it to them."),
        Kind.KEEP_SETS: _("This keeps your {cards} together for later."),
        Kind.KEEP_TRUMPS: _("This keeps all your trumps ({count}) for later."),
        Kind.KEEP_HIGHER: _("This keeps your higher {cards} for later."),
        Kind.ODDS: _("The plays are close here. With {cards}, your side takes this trick {often}."),
        Kind.LOST_ANYWAY: _(
            "This trick is as good as lost, and the plays are close: {cards} is a little ahead."
        ),
        Kind.GENERIC: _("The choices are close here, and this one comes out a little ahead."),
    }


def _seat_name(seat: int, view: SeatView) -> str:
    assert view.seat is not None
    after = (seat - view.seat) % view.rules.seats
    if view.rules.is_two_pairs:
        return (_("the right-hand opponent"), _("your partner"), _("the left-hand opponent"))[after - 1]
    if after in (1, view.rules.seats - 1):
        return _("the player on your right") if after == 1 else _("the player on your left")
    return _("the player {count} seats after you").format(count=after)


def reason_text(why: Why, view: SeatView) -> str:
    sentence = (_opening() | _friends() | _leading() | _following())[why.kind].format(
        cards=wording.cards_name(why.cards),
        suit=terms.suit_name(why.suit) if why.suit else "",
        seat="" if why.seat is None else _seat_name(why.seat, view),
        count=why.count,
        other=why.other,
        often=how_often(min(10, why.count)),
    )
    return wording.as_sentence(sentence)


def advice_text(advice: Advice, view: SeatView) -> str:
    """A reason that opens with the worse choice would read as advice to make it."""
    if not advice.contrast:
        return reason_text(advice.why, view)
    is_whole = len(advice.contrast.better) == len(advice.cards)
    says_it = advice.contrast.kind in _WORSE_FIRST and is_whole
    play = _("Play {cards}.").format(cards=wording.cards_name(advice.contrast.better))
    return wording.joined(play * says_it, contrast_text(advice.contrast, len(view.lead)))


def verdict_text(verdict: Verdict, view: SeatView) -> str:
    """What tells the choice from the other one, or else what can be said for it."""
    if verdict.contrast:
        return contrast_text(verdict.contrast, len(view.lead))
    if verdict.grade is Grade.CLOSE:
        return _("Another choice may be a little better, but they are close.")
    return reason_text(explain(view, cards_of(verdict.played), calls_of(verdict.played)), view)


def choice_name(action: Action, view: SeatView) -> str:
    if calls := calls_of(action):
        return terms.calls_name(calls)
    return wording.cards_name(view.order.arranged(cards_of(action))) or terms.pass_name(view, action.seat)
