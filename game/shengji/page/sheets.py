"""What a phone can look up at a Shengji table, and the result of a deal."""

from functools import partial

from msgspec.structs import replace

from engine.cards import CardOrder, rank_label, without
from engine.shengji.coach.reading import inferences
from engine.shengji.rules import Rules
from engine.shengji.scoring import Result
from engine.shengji.tricks import points_in
from engine.shengji.view import Played, SeatView
from game.i18n import _
from game.players import cast
from game.shengji.captions import results
from game.shengji.captions.prompts import kitty_rows
from game.shengji.captions.sides import role_name
from game.shengji.captions.status import state_text, trick_label
from game.shengji.words import terms
from game.shengji.words.house_rules import change_lines
from game.shengji.words.presets import rules_name
from game.shengji.words.story import inference_text
from game.table.hand_presenter import shown_cards
from game.table.page_screen import PageCard, Row
from game.table.presenter import Presenter
from game.table.sides import side_name
from game.words import wording

_Seat = Presenter[SeatView]


def thrown_cards(play: Played, order: CardOrder) -> list[PageCard]:
    """All that a failed throw showed. Those that went back to the hand are dimmed."""
    taken_back = shown_cards(without(play.tried, play.cards), order)
    return [*shown_cards(play.cards, order), *(replace(card, dim=True) for card in taken_back)]


def last_trick_rows(page: _Seat) -> list[Row]:
    view, rows = page.view, []
    for trick in view.tricks[-1:]:
        for play in trick.plays:
            won = play.seat == trick.winner
            rows.append(row := page.seat_row(play.seat, note=trick_label(view, trick) if won else ""))
            row.cards, row.lit = shown_cards(play.cards, view.order), won
            if play.tried:
                row.cards = thrown_cards(play, view.order)
                row.note = " · ".join(filter(None, (_("Throw failed"), row.note)))
    return rows


def reading_rows(page: _Seat) -> list[Row]:
    players = page.client.state.players
    rows = [
        Row(inference_text(it, players), character=cast(players)[it.seat], lit=it.is_certain)
        for it in inferences(page.view)
    ]
    return rows or [Row(_("The play has shown nothing of the other hands yet."))]


def buried_rows(page: _Seat) -> list[Row]:
    return [Row(label, cards=shown_cards(cards, page.view.order)) for label, cards in kitty_rows(page.view)]


def score_rows(page: _Seat) -> list[Row]:
    """The levels, this deal's calls and points, and the earlier deals, latest first."""
    view, state = page.view, page.client.state
    levels = view.outcome.levels if view.outcome else view.levels
    if view.rules.calls:
        rows = [page.seat_row(seat, rank_label(levels[seat])) for seat in page.seats_round]
    else:
        rows = [Row(side_name(page.client, side), rank_label(level)) for side, level in enumerate(levels)]
    rows = [
        Row(note=_("Levels:")),
        *rows,
        *(Row(note=state_text(it, state.players)) for it in view.call_states),
    ]
    attackers = [seat for seat in view.seats_of(attacking=True) if view.is_settled(seat)]
    won = (play for trick in view.tricks if trick.winner in attackers for play in trick.plays)
    if taken := [card for play in won for card in play.cards if points_in([card])]:
        rows.append(Row(_("Point cards taken"), str(points_in(taken)), cards=shown_cards(taken, view.order)))
    for number, result in reversed(list(enumerate(state.results, 1))):
        trumps = terms.trump_and_level(result.trump, result.level)
        name_of = partial(wording.player_name, state.players_in(number - 1))
        note = _("Dealer") + f" {name_of(result.dealer)} · {trumps}"
        points = _("{points} pts").format(points=result.points)
        winners = _("Won by {names}").format(names=wording.listed(map(name_of, _winners(result, view.rules))))
        rows.append(Row(_("Deal {number}").format(number=number) + f" · {winners}", points, note))
    return rows


def _winners(result: Result, rules: Rules) -> list[int]:
    partners = (seat for seat in range(rules.seats) if rules.side_of(seat) == rules.side_of(result.dealer))
    defenders = {*partners, *(result.friends or ())}
    return [seat for seat in range(rules.seats) if (seat in defenders) == (result.points < rules.takeover)]


def result_rows(page: _Seat) -> list[Row]:
    view, tally, outcome = page.view, page.view.tally, page.view.outcome
    assert tally is not None and outcome is not None
    kitty = _("Kitty: {points} points").format(points=tally.kitty_points)
    needed = _("{points} needed to take over").format(points=view.rules.takeover)
    rows = [
        Row(_("Attackers' total"), str(tally.total), needed, lit=True),
        *(Row(*each) for each in results.sum_rows(view)),
        Row(kitty, note=results.kitty_fate(tally), cards=shown_cards(view.kitty, view.order)),
    ]
    for attacking in (False, True):
        seats, role = view.seats_of(attacking=attacking), role_name(page.client, attacking=attacking)
        if view.rules.calls:
            rows += (page.seat_row(seat, results.level_change(view, seat), role) for seat in seats)
        else:
            change = results.level_change(view, view.rules.side_of(seats[0]))
            rows.append(Row(role, change, results.rise_note(view, seats)))
    if view.match_winner is None:
        rows.append(page.seat_row(outcome.next_dealer, note=_("Next dealer")))
    return rows


def changed_rule_rows(page: Presenter[SeatView]) -> list[Row]:
    return [Row(rules_name(page.view.rules)), *map(Row, change_lines(page.view.rules))]
