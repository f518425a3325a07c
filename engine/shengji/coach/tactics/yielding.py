"""Tactics of giving a trick up: where the points go, and what is kept."""

from engine.shengji.bots.sides import allies
from engine.shengji.bots.slips import Slip
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.tactics.tactic import (
    Evidence,
    by_more_ruffs,
    by_the_kitty,
    later_on,
    never,
    on_this_trick,
    overall,
    tactic,
)
from engine.shengji.order import TRUMPS
from engine.shengji.selection import Follower
from engine.shengji.tricks import POINTS, points_in
from engine.shengji.view import Side

_LAST_CARDS, _RICH_KITTY, _SHORT, _FEW_POINTS, _RISKY = 5, 20, 2, 5, 0.3


@tactic("feeding", on_this_trick, Slip.POINTS_KEPT_FROM_PARTNER, promise=0.45)
def feed(it: Choice) -> Evidence | None:
    if not (it.yields and it.points) or it.top_seat is None:
        return None
    if it.is_under_partner:
        safety = it.safety(it.top)
        is_thrown = safety == "top" and not it.facts.is_top(it.top)
        return Evidence("throw" if is_thrown else safety, it.top, it.suit, it.top_seat, it.points)
    if it.top_side is Side.UNKNOWN and allies(it.facts.memory)[it.top_seat] > 0.5:
        return Evidence("friend", seat=it.top_seat, count=it.points)
    for seat in (seat for seat in it.view.still_to_play if seat in it.facts.partners):
        if it.facts.may_ruff(seat, it.suit):
            return Evidence("ruffer", suit=it.suit, seat=seat, count=it.points)
        if not it.facts.is_top(it.top) and not it.facts.is_void(seat, it.order.suit[it.top[0]]):
            return Evidence("to_come", it.top, seat=seat, count=it.points)
    return None


@feed.broken_by(on_this_trick)
def _(worse: Choice, better: Choice) -> Evidence | None:
    if not (worse.is_under_partner and worse.yields and better.yields and better.points > worse.points):
        return None
    spent = better.beyond(worse)
    dear = better.order.constant if better.suit == TRUMPS else better.order.faces[TRUMPS]
    is_free = not better.split and not set(spent) & set(dear)
    is_firm = is_free and not worse.points and worse.safety(worse.top) != "open"
    extra = better.points - worse.points
    return Evidence("missed", worse.top, seat=worse.top_seat, count=extra, firm=is_firm)


@tactic("kitty", by_the_kitty)
def last_trick(it: Choice) -> Evidence | None:
    trumps, kitty = it.left_in(TRUMPS), points_in(it.view.kitty)
    is_late = it.suit and len(it.left) < _LAST_CARDS * (1 + (kitty >= _RICH_KITTY))
    is_kept = is_late and trumps and any(trumps[0] in other.cards for other in it.others)
    if not (is_kept and it.facts.is_top(trumps[:1])):
        return None
    return Evidence("guard" if kitty else "keep", trumps[:1] * trumps.count(trumps[0]), count=kitty)


@last_trick.broken_by(by_the_kitty)
def _(worse: Choice, better: Choice) -> Evidence | None:
    if worse.buries and worse.points > better.points:
        return Evidence("buried", count=worse.points, other=len(worse.left_in(TRUMPS)))
    best = better.left_in(TRUMPS)[:1]
    is_spent = best and worse.suit and best[0] in worse.beyond(better) and len(worse.left) < 2 * _LAST_CARDS
    return Evidence("spent", best) if is_spent else None


@tactic("ruffing", by_more_ruffs)
def void_a_suit(it: Choice) -> Evidence | None:
    """It is worth nothing unless the others have enough of the suit to lead it."""
    left_out = {TRUMPS, it.suit} if it.follows else {TRUMPS}
    own = {it.order.suit[card] for card in it.cards if it.leads or it.yields} - left_out
    live = sorted(suit for suit in own if it.facts.memory.out[suit] >= it.view.rules.seats)
    suit = min(live, key=lambda suit: len(it.left_in(suit)), default="")
    if not suit or not it.left_in(TRUMPS) or (left := len(it.left_in(suit))) > _SHORT:
        return None
    return Evidence("short" if left else "last", suit=suit, count=left)


@tactic("feeding", later_on, Slip.JOKER_ON_PARTNERS_TRICK)
def let_partner_win(it: Choice) -> Evidence | None:
    could_take = it.yields and it.is_under_partner and any(other.takes for other in it.others)
    return Evidence("winning", it.top, seat=it.top_seat) if could_take else None


@let_partner_win.broken_by(later_on)
def _(worse: Choice, better: Choice) -> Evidence | None:
    is_needless = worse.is_under_partner and worse.takes and better.yields and worse.points <= better.points
    is_firm = is_needless and worse.safety(worse.top) != "open"
    return Evidence("beaten", worse.top, seat=worse.top_seat, firm=is_firm) if is_needless else None


@tactic("tricks", later_on)
def duck(it: Choice) -> Evidence | None:
    if not it.yields or it.points or it.is_under_partner or not any(other.takes for other in it.others):
        return None
    partner = next((seat for seat in it.view.still_to_play if seat in it.facts.partners), None)
    if it.lying:
        return None if partner is None else Evidence("partner", seat=partner)
    return Evidence("empty", min((o for o in it.others if o.takes), key=lambda o: o.height).cards)


@tactic("pairs", later_on, Slip.PAIR_SPLIT)
def keep_a_pair(it: Choice) -> Evidence | None:
    """Only where breaking it would have placed the points better, or saved a higher card of its suit."""
    sign, suits = -1 if it.is_under_partner else 1, {it.order.suit[card] for card in it.cards}
    cheaper = [o for o in it.others if (sign * o.points, o.height) < (sign * it.points, it.height)]
    if any(not o.split and sign * o.points < sign * it.points for o in cheaper):
        return None
    faces = (o.split for o in cheaper if o.split and it.order.suit[o.split] in suits)
    face = next((face for face in faces if it.left.count(face) > 1), None)
    return Evidence("kept", (face,) * it.left.count(face)) if face and it.follows and not it.split else None


@keep_a_pair.broken_by(overall)
def _(worse: Choice, better: Choice) -> Evidence | None:
    face = worse.split if worse.suit and not better.split else None
    held = worse.view.hand.count(face) if face else 0
    if face is None or held not in (better.left.count(face), better.cards.count(face)):
        return None
    is_firm = worse.leads or (worse.yields and better.yields and worse.points == better.points)
    return Evidence("broken", (face,) * held, firm=is_firm)


@tactic("tricks", later_on, Slip.TOP_CARD_THROWN_AWAY)
def keep_a_winner(it: Choice) -> Evidence | None:
    spent = (card for other in it.others if it.yields and it.points for card in other.beyond(it))
    winner = next((card for card in spent if it.facts.is_top((card,))), None)
    return Evidence("kept", (winner,)) if winner else None


@keep_a_winner.broken_by(later_on)
def _(worse: Choice, better: Choice) -> Evidence | None:
    order, is_cheap = worse.order, worse.yields or worse.lying + worse.points <= _FEW_POINTS
    spent = worse.beyond(better)
    strong = [it for it in spent if it in order.constant or (worse.follows and worse.facts.is_top((it,)))]
    instead = better.height if better.suit == worse.suit == TRUMPS else 0
    if not (worse.suit and is_cheap and strong) or order.step[strong[0]] <= instead:
        return None
    return Evidence("wasted" if worse.yields else "early", (strong[0],), count=worse.lying)


@tactic("feeding", on_this_trick, Slip.POINTS_ON_A_LOST_TRICK, Slip.POINTS_BEFORE_THE_CALLED_CARD)
def hold_back_points(it: Choice) -> Evidence | None:
    rivals = [other for other in it.others if other.yields and it.yields]
    if not it.yields or any(other.points < it.points for other in rivals):
        return None
    if it.points and not it.is_under_partner:
        follower = Follower(it.view.lead, it.view.hand, it.order, it.view.rules)
        cheapest = follower.complete((), sorted(it.view.hand, key=POINTS.__getitem__)) or ()
        is_least = it.points <= points_in(cheapest)
        return Evidence("fewest", it.top, seat=it.top_seat, count=it.points) if is_least else None
    richer = [other for other in rivals if other.points > it.points]
    if not it.is_under_partner:
        # A low card needs no such reason, unless the points were lower still.
        is_tempting = any(other.height < it.height for other in richer) or it.top_side is Side.UNKNOWN
        case = "theirs" if it.top_side is Side.THEIRS else "unknown"
        return Evidence(case, it.top, seat=it.top_seat) if richer and is_tempting else None
    safety = it.safety(it.top)
    if (
        it.points
        or not richer
        or safety == "sure"
        or (safety == "top" and it.facts.ruff_risk(it.suit) < _RISKY)
    ):
        return None
    case = "ruffer" if it.ruffers else "short" if safety == "top" else "open"
    return Evidence(case, it.top, it.suit, (it.ruffers or it.threats)[0], it.facts.memory.out[it.suit])


@hold_back_points.broken_by(on_this_trick)
def _(worse: Choice, better: Choice) -> Evidence | None:
    facts, extra = worse.facts, worse.points - better.points
    is_exposed = worse.leads or (worse.takes and worse.threats)
    if extra > 0 and is_exposed and not (worse.is_throw or facts.is_top(worse.cards)):
        is_safe_ruff = worse.ruffs and not worse.ruffers
        return None if is_safe_ruff else Evidence("exposed", worse.cards, count=worse.points)
    if extra <= 0 or not worse.yields:
        return None
    if worse.is_under_partner:
        is_open = worse.safety(worse.top) == "open"
        return Evidence("unsafe", worse.top, seat=worse.threats[0], count=extra) if is_open else None
    is_lost = not set(worse.view.still_to_play) - set(facts.opponents) or facts.is_top(worse.top)
    is_free = better.yields and not better.split and not better.order.in_suit(better.beyond(worse), TRUMPS)
    is_firm = is_lost and worse.top_side is Side.THEIRS and is_free
    return Evidence("given", worse.top, seat=worse.top_seat, count=extra, firm=is_firm)


@tactic("ruffing", later_on, Slip.TRUMP_THROWN_AWAY)
def keep_trumps(it: Choice) -> Evidence | None:
    is_discard = it.yields and it.suit != TRUMPS and not it.order.in_suit(it.cards, TRUMPS)
    could_spend = is_discard and any(it.order.in_suit(other.cards, TRUMPS) for other in it.others)
    return Evidence("kept", count=len(it.left_in(TRUMPS))) if could_spend else None


@keep_trumps.broken_by(later_on)
def _(worse: Choice, better: Choice) -> Evidence | None:
    spent = worse.order.in_suit(worse.cards, TRUMPS) if worse.suit else ()
    if not spent or worse.order.in_suit(better.cards, TRUMPS) or (worse.ruffs and worse.lying > _FEW_POINTS):
        return None
    if worse.leads:
        held = len(better.left_in(TRUMPS))
        return None if worse.facts.is_top(spent) else Evidence("led", spent, count=held)
    return Evidence("ruffed" if worse.ruffs else "wasted", spent, count=worse.lying)


@tactic("trumps")
def give_up_the_lead(it: Choice) -> Evidence | None:
    if not it.leads or it.points or len(it.cards) > 1 or it.facts.is_top(it.cards):
        return None
    return Evidence("trump" if it.suit == TRUMPS else "side", it.cards, it.suit)


@tactic("tricks", never)
def play_low(it: Choice) -> Evidence | None:
    if not it.yields or it.points or any(other.takes for other in it.others):
        return None
    if it.order.common_suit(it.cards) != it.suit:
        is_wasteful = it.order.in_suit(it.cards, TRUMPS) and it.left != it.left_in(TRUMPS)
        case = "run_out" if it.order.in_suit(it.cards, it.suit) else "discard"
        return None if is_wasteful and it.suit != TRUMPS else Evidence(case, suit=it.suit, seat=it.top_seat)
    if any(not (o.points or o.split) and o.height < it.height for o in it.others):
        return None
    return Evidence("partners" if it.is_under_partner else "theirs", it.top, seat=it.top_seat)


@play_low.broken_by(later_on)
def _(worse: Choice, better: Choice) -> Evidence | None:
    spent, kept, order = worse.beyond(better), better.beyond(worse), worse.order
    if not (spent and worse.yields and better.yields and worse.points == better.points):
        return None
    is_higher = order.common_suit((spent[0], *kept)) and order.step[kept[0]] < order.step[spent[0]]
    return Evidence("higher", spent[:1]) if is_higher else None
