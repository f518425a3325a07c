"""Print a computer player's deals trick by trick, for a person to look for silly plays."""

import argparse

from engine.bots import BOT_LEVELS, make_bot
from engine.cards import SUIT_SYMBOLS, Cards
from engine.coach.evaluation import action_for
from engine.coach.grading import grade
from engine.duplicate import duplicate_deal, rules_for_pair
from engine.selfplay import step
from engine.shengji.match import view_of
from engine.shengji.order import Order
from engine.shengji.rules import STANDARD
from engine.shengji.view import Phase, SeatView
from game.words.reasons import verdict_text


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


def _remark(view: SeatView, cards: Cards) -> str:
    """For a play that the coach calls a mistake: its reason, and the hand."""
    verdict = grade(view, action_for(view, cards))
    return f" [{verdict_text(verdict, view)} From {_written(view.hand, view.order)}]" * verdict.is_mistake


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=BOT_LEVELS, default="master")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--think-ms", type=int, default=100)
    parser.add_argument("--seed", default="read")
    args = parser.parse_args()
    bots = [make_bot(args.level, 1, args.think_ms)] * STANDARD.seats
    for number in range(args.deals):
        seed = f"{args.seed}/{number}"
        match, line = duplicate_deal(seed, rules_for_pair("presets", number, seed)), ""
        while match.deal.phase is not Phase.OVER:
            before, match = view_of(match, match.deal.turn), step(match, bots)
            deal, order = match.deal, match.deal.order
            if before.phase is Phase.BURYING:
                print(f"\ndeal {number + 1}: trumps {deal.trump}, level {deal.level}, dealer {deal.dealer}")
                print(
                    f"buries {_written(deal.kitty, order)}, keeps {_written(deal.hands[deal.dealer], order)}"
                )
            elif before.phase is Phase.PLAYING:
                play = (deal.table or deal.tricks[-1].plays)[-1]
                line += f"{play.seat}:" * (not before.table) + " " + _written(play.cards, order)
                line += f" (tried {_written(play.tried, order)})" * bool(play.tried) + _remark(
                    before, play.cards
                )
                if not deal.table:
                    print(line)
                    line = ""
        print(match.deal.tally)


if __name__ == "__main__":
    main()
