"""What is wanted of a seat in each phase, and which of its cards will do."""

from functools import lru_cache

from engine.cards import JOKERS, NO_TRUMP, Card, Cards, rank_label
from engine.shengji.actions import Calls
from engine.shengji.bots.sides import answers_a_call
from engine.shengji.coach.facts import Facts
from engine.shengji.declaring import trump_shown
from engine.shengji.leading import check_lead
from engine.shengji.order import Order
from engine.shengji.refusals import Code, Refusal
from engine.shengji.rules import Rules
from engine.shengji.selection import Follower
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import can_ruff, points_in
from engine.shengji.view import Phase, Played, SeatView, Trick
from game.i18n import _, ngettext
from game.rooms.client import TableClient
from game.shengji.captions.status import calls_text
from game.shengji.words import terms
from game.shengji.words.house_rules import failed_throw_rule
from game.words import wording

_follower = lru_cache(maxsize=1)(Follower)

# Chances that a throw fails.
_RISKY, _HOPELESS = 0.25, 0.85


@lru_cache(maxsize=1)
def _playable(lead: Cards, hand: Cards, selected: Cards, order: Order, rules: Rules) -> frozenset[Card]:
    if not lead:
        suit = order.common_suit(selected)
        return frozenset(order.in_suit(hand, suit) if suit else hand)
    follower = _follower(lead, hand, order, rules)
    # With a full or hopeless selection, show the alternatives rather than dim the whole hand.
    return follower.playable(selected) or follower.playable()


def playable(view: SeatView, selected: Cards) -> frozenset[Card]:
    return _playable(view.lead, view.hand, selected, view.order, view.rules)


def name_of(client: TableClient[SeatView], seat: int) -> str:
    return wording.player_name(client.state.players, seat)


def refusal_line(refusal: Refusal, selected: Cards) -> str:
    words = terms.refusal_text(refusal)
    if refusal.code is Code.WRONG_COUNT:
        words += _(" You have chosen {count}.").format(count=len(selected))
    return words


def can_declare(client: TableClient[SeatView]) -> bool:
    alone = len(client.state.people) == 1 and client.shown not in client.state.auto
    return bool(client.view.declarable) and (alone or client.my_turn)


def must_answer(client: TableClient[SeatView]) -> bool:
    """Whether the person must pass even with nothing to show, as they must among other people."""
    standing = client.view.standing
    is_declarer = standing is not None and standing.seat == client.shown
    return sum(it.is_person for it in client.state.players) > 1 and not is_declarer


def _next_step_text(client: TableClient[SeatView]) -> str:
    """At a network table, for someone with nothing to show."""
    state, view = client.state, client.view
    if not state.is_remote or view.phase is not Phase.DECLARING:
        return ""
    if client.my_turn and must_answer(client):
        return _("Click {button}.").format(button=terms.pass_name(view, view.seat))
    people = [it for it in state.waiting_for if state.players[it].is_person and it != client.shown]
    return wording.waiting_for([name_of(client, it) for it in people]) if people else ""


def show_for(client: TableClient[SeatView], suit: str, selected: Cards) -> Cards:
    """What a suit's button would show: every level card of the suit, unless fewer are selected."""
    shows = [cards for cards in client.view.declarable if trump_shown(cards) == suit and can_declare(client)]
    return selected if selected in shows else max(reversed(shows), key=len, default=())


def declaring_prompt(client: TableClient[SeatView]) -> str:
    """What stands, and what the player can do about it."""
    view, words = client.view, _standing_text(client)
    if client.state.is_remote and client.my_turn and can_declare(client) and must_answer(client):
        return wording.joined(words, _("Or click {button}.").format(button=terms.pass_name(view, view.seat)))
    return words


def _standing_text(client: TableClient[SeatView]) -> str:
    view, standing = client.view, client.view.standing
    if standing is None:
        if can_declare(client):
            if view.first_deal:
                return _("Click a lit suit to make it trumps and become dealer.")
            return _("Click a lit suit to make it trumps.")
        words = (
            _("Nobody has declared yet. A {level} with a joker of its colour names trumps.")
            if view.rules.joker_to_declare
            else _("Nobody has declared yet. Showing a {level} names the trump suit.")
        )
        step = _next_step_text(client)
        return (
            wording.joined(_("Nobody has declared yet."), step)
            if step
            else words.format(level=rank_label(view.level))
        )
    values = {"name": name_of(client, standing.seat), "cards": wording.cards_name(standing.shown(view.rules))}
    if not can_declare(client):
        is_own = standing.seat == view.seat and not client.takes_turns
        words = _("You have declared {cards}.") if is_own else _("{name} has declared {cards}.")
        return wording.joined(words.format(**values), _next_step_text(client))
    if standing.seat == view.seat and any(it[0] != standing.cards[0] for it in view.declarable):
        return _("You have declared {cards}. Click a lit suit to change it.").format(**values)
    if standing.seat == view.seat:
        return _("You have declared {cards}. Click the suit again to reinforce.").format(**values)
    return _("{name} has declared {cards}. Click a lit suit to counter.").format(**values)


def stealing_prompt(client: TableClient[SeatView]) -> str:
    view = client.view
    if client.my_turn and view.declarable:
        return _("You may steal the kitty: click a lit button to set trumps and bury anew.")
    if client.my_turn and must_answer(client):
        return _("You have nothing to steal with. Click Don't steal.")
    if client.my_turn:
        return _("You have nothing to steal with, so you pass.")
    words = _("{burier} has buried the kitty. Will {name} steal it?")
    return words.format(burier=name_of(client, view.burier), name=name_of(client, view.to_act[0]))


def burying_prompt(client: TableClient[SeatView], chosen: Cards) -> str:
    view = client.view
    if client.my_turn:
        words = _("Choose {total} cards to bury: {count} chosen, holding {points} points.")
        if view.is_attacker(view.burier) and view.is_settled(view.burier):
            words = wording.joined(words, _("They are yours only if you win the last trick."))
        return words.format(total=view.rules.kitty_size, count=len(chosen), points=points_in(chosen))
    if view.standing and view.standing.stole:
        words = _("{name} has stolen the kitty with {cards}, and is burying.")
        return words.format(
            name=name_of(client, view.burier), cards=wording.cards_name(view.standing.shown(view.rules))
        )
    return _("{name} is the dealer, and is burying the kitty.").format(name=name_of(client, view.dealer))


def trumps_settled_text(view: SeatView) -> str:
    """What trumps are, and how they came about if nobody declared."""
    words = _("Nobody declared: {suit} were drawn as trumps")
    if view.trump == NO_TRUMP:
        words = _("There is no trump suit") if view.standing else _("Nobody declared: there is no trump suit")
    elif view.standing:
        words = _("Trumps are {suit}")
    elif view.turned and view.turned[-1] not in JOKERS:
        words = _("Nobody declared: the kitty makes {suit} trumps")
    return words.format(suit=terms.suit_name(view.trump or ""))


def kitty_rows(view: SeatView) -> list[tuple[str, Cards]]:
    buried = _("You buried these, holding {points} points").format(points=points_in(view.kitty))
    rows = [(buried, view.kitty), (_("You picked up these"), view.from_kitty)]
    if view.buried:
        rows = [(_("You buried these, and then the kitty was stolen"), view.buried)]
    return rows


def calling_prompt(client: TableClient[SeatView], calls: Calls) -> str:
    if client.my_turn:
        words = ngettext(
            "Whoever plays {calls} will be your friend.",
            "Those who play {calls} will be your friends.",
            client.view.rules.calls,
        )
        return words.format(calls=terms.calls_name(calls))
    return _("{name} is the dealer, and is calling for friends.").format(
        name=name_of(client, client.view.dealer)
    )


def copies_text(view: SeatView, card: Card) -> str:
    words = _("Of {total} copies, you hold {held} and buried {buried}.")
    return words.format(held=view.hand.count(card), buried=view.kitty.count(card), total=view.rules.decks)


def _is_throw(view: SeatView, cards: Cards) -> bool:
    leading = not view.table and check_lead(view.hand, cards, view.order) is None
    return leading and len(split_lead(cards, view.order, view.rules)) > 1


def is_risky_throw(view: SeatView, cards: Cards) -> bool:
    return _is_throw(view, cards) and not Facts(view).throw_stands(cards)


def throw_warning(view: SeatView, cards: Cards) -> str:
    """It names the weak part, and how likely that is to be beaten."""
    facts, rules = Facts(view), view.rules
    weak = facts.weakest_part(cards)
    if (risk := facts.chance_beaten(weak)) >= _HOPELESS:
        words = _("This throw will almost surely fail: someone can beat {cards}.")
    elif risk >= _RISKY:
        words = _("This throw may well fail: it does if anyone can beat {cards}.")
    else:
        words = _("This throw will probably stand. It fails only if someone can beat {cards}.")
    words = wording.joined(
        wording.as_sentence(words.format(cards=wording.cards_name(weak.cards))), failed_throw_rule(rules)
    )
    penalty = _("A failed throw costs your side {points} points.").format(points=rules.throw_penalty)
    return f"{words}\n{penalty}" if rules.throw_penalty else words


def failed_throw_text(client: TableClient[SeatView], throw: Played) -> str:
    words = _("{name}'s throw can be beaten, so only {cards} is played.")
    penalty = client.view.rules.throw_penalty
    if penalty:
        words = _("{name}'s throw can be beaten, so only {cards} is played. It costs {penalty} points.")
    return words.format(
        name=name_of(client, throw.seat), cards=wording.cards_name(throw.cards), penalty=penalty
    )


def _own_turn_prompt(view: SeatView, cards: Cards) -> str:
    """What is wanted, until the selection would do. Then, what the selection is."""
    order, rules = view.order, view.rules
    if not view.table:
        if not cards or order.common_suit(cards) is None:
            return _("Your lead: choose a card, a set, or several cards of one suit.")
        name = terms.selection_name(split_lead(cards, order, rules), leading=True)
        sure = _is_throw(view, cards) and Facts(view).throw_stands(cards)
        return wording.joined(_("Chosen: {name}.").format(name=name), _("It cannot fail.") if sure else "")
    follower, plays = _follower(view.lead, view.hand, order, rules), [play.cards for play in view.table]
    if len(cards) != len(view.lead) or not follower.can_grow(cards):
        return terms.duty_text(follower.duty, can_ruff=can_ruff(plays, view.hand, order, rules))
    name = wording.card_count(len(cards))
    if order.common_suit(cards):
        name = terms.selection_name(split_lead(cards, order, rules), leading=False)
    forced = follower.only_play() is not None
    return wording.joined(
        _("Chosen: {name}.").format(name=name), _("You have no other play.") if forced else ""
    )


def playing_prompt(client: TableClient[SeatView], selected: Cards, finished: Trick | None) -> str:
    """`finished` is a trick that has just been won, and still lies on the table."""
    view = client.view
    if client.my_turn:
        note = _("This makes you the dealer's friend.") if view.may_join else _("This wastes a call.")
        return wording.joined(
            _own_turn_prompt(view, selected), note if answers_a_call(view, selected) else ""
        )
    if finished:
        words = (
            _("{name} wins the trick, with {points} points.")
            if finished.points
            else _("{name} wins the trick.")
        )
        return words.format(name=name_of(client, finished.winner), points=finished.points)
    if view.calls and not view.plays:
        return calls_text(view, client.state.players)
    return (
        _("Waiting for {name} to play.").format(name=name_of(client, view.to_act[0])) if view.to_act else ""
    )


def paused_or_shared_prompt(client: TableClient[SeatView]) -> str:
    """For a deal that has paused, or for people who declare in turn at one screen."""
    view, state = client.view, client.state
    if view.phase is Phase.DEALING and client.takes_turns:
        return _("Dealing. Afterwards everyone has a turn to declare.")
    if view.phase is Phase.DEALING and state.deal_paused:
        return _("The deal has stopped for you: click a lit suit, or Keep dealing.")
    if client.takes_turns and client.my_turn and not view.declarable:
        return _("You have nothing to declare with. Click {button}.").format(
            button=terms.pass_name(view, view.seat)
        )
    if client.takes_turns and not client.my_turn and state.waiting_for:
        return _("It is {name}'s turn to declare or pass.").format(name=name_of(client, state.waiting_for[0]))
    return ""


def last_trick_text(client: TableClient[SeatView], trick: Trick, *, is_catching_up: bool) -> str:
    words = _("Last trick: {name} won it, with {points} points.")
    if is_catching_up and not client.view.table:
        words = wording.joined(words, _("Your lead."))
    return words.format(name=name_of(client, trick.winner), points=trick.points)
