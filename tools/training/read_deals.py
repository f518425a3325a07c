"""Print a computer player's deals trick by trick, for a person to look for silly plays."""

import argparse

from engine.bots import make_bot
from engine.cards import SUIT_SYMBOLS, Cards
from engine.games import BOT_LEVELS
from engine.shengji.bots.slips import Slips
from engine.shengji.coach.evaluation import action_for
from engine.shengji.coach.grading import grade
from engine.shengji.deal import Deal
from engine.shengji.duplicate import duplicate_deal
from engine.shengji.match import view_of
from engine.shengji.order import Order
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase, SeatView
from game.players import Player
from game.shengji.plugin import SHENGJI
from game.shengji.words.reasons import verdict_text


def _written(cards: Cards, order: Order) -> str:
    """Such as "AAK♠", with a star for the trump suit's plain cards."""
    words: list[str] = []
    suit = ""
    for card in order.arranged(cards):
        if card[1] == "J" or card[0] == order.level:
            words.append(card)
            suit = ""
        elif card[1] == suit:
            words[-1] = words[-1][:-1] + card[0] + words[-1][-1]
        else:
            suit = card[1]
            words.append(card[0] + ("*" if order.is_trump(card) else SUIT_SYMBOLS[suit]))
    return ",".join(words)


def _remark(view: SeatView, cards: Cards, *, review: bool) -> str:
    """For a slip, or a play that the coach calls a mistake."""
    verdict = grade(view, action_for(view, cards)) if review else None
    remark = (
        verdict_text(verdict, view, (Player(),) * view.rules.seats)
        if verdict and verdict.is_mistake
        else Slips(view).of(cards)
    )
    return f" [{remark}]" if remark else ""


def _print_hands(deal: Deal) -> None:
    calls = "".join(f", calls {call.card} copy {call.copy}" for call in deal.calls)
    print(f"\ntrumps {deal.trump}, level {deal.level}, dealer {deal.dealer}{calls}")
    for name, cards in (*enumerate(deal.hands), ("kitty", deal.kitty)):
        print(f"{name}: {_written(cards, deal.order)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=BOT_LEVELS, default="master")
    parser.add_argument("--rules", choices=PRESETS, nargs="+", default=["standard", "two-decks"])
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--think-ms", type=int, default=100)
    parser.add_argument("--review", action="store_true", help="also mark what the review would fault")
    parser.add_argument("--seed", default="read")
    args = parser.parse_args()
    for number in range(args.deals):
        rules, line = PRESETS[args.rules[number % len(args.rules)]], ""
        match = duplicate_deal(f"{args.seed}/{number}", rules)
        bots = [make_bot(args.level, None, args.think_ms)] * rules.seats
        while match.deal.phase is not Phase.OVER:
            dealt, before, match = match.deal, view_of(match, match.deal.turn), SHENGJI.step(match, bots)
            if before.phase is not Phase.PLAYING:
                continue
            if not before.plays:
                _print_hands(dealt)
            deal, order = match.deal, match.deal.order
            play = (deal.table or deal.tricks[-1].plays)[-1]
            if not before.table:
                line += f"{play.seat}:"
            line += " " + _written(play.cards, order)
            if play.tried:
                line += f" (tried {_written(play.tried, order)})"
            line += _remark(before, play.tried or play.cards, review=args.review)
            if not deal.table:
                print(line)
                line = ""
        print(f"attackers {match.deal.tally and match.deal.tally.total}, defenders {match.deal.defenders}")


if __name__ == "__main__":
    main()
