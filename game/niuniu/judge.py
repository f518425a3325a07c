"""The `niuniu` request of `tieniu judge`."""

from typing import Any

import msgspec

from engine.cards import Cards, InputError
from engine.niuniu.hands import strength
from engine.niuniu.rules import DECK, HAND_SIZE, check_one_deck, parse_cards, parse_rules


class CompareHands(msgspec.Struct, forbid_unknown_fields=True):
    hands: list[Cards]
    rules: dict[str, Any] = {}

    def answer(self) -> dict[str, Any]:
        hands, specials = list(map(parse_cards, self.hands)), parse_rules(self.rules).specials
        most = len(DECK) // HAND_SIZE
        if not 1 <= len(hands) <= most:
            raise InputError(f"there must be 1 to {most} hands")
        if any(len(hand) != HAND_SIZE for hand in hands):
            raise InputError("each hand must have five cards")
        check_one_deck(card for hand in hands for card in hand)
        strengths = [strength(hand, specials) for hand in hands]
        return {"classes": [each[0].label for each in strengths], "winner": strengths.index(max(strengths))}
