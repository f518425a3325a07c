"""The house rules, as numbers."""


class Rules:
    """The bridge fills each field from the engine's rule of that name. Words become codes of constants.py.

    `lowest` counts ranks from 0 for the 2. `hook_drop` is the levels that the hook would cost in this deal.
    """

    def __init__(self) -> None:
        self.seats = self.decks = self.lowest = self.kitty_size = self.hand_size = self.calls = 0
        self.takeover = self.level_step = self.rise_limit = self.hook_drop = self.throw_penalty = 0
        self.failed_throw = self.kitty_multiplier = self.undeclared = 0
        self.tractors = self.short_tractors = self.protect_sets = self.bombs = self.takeover_rises = False
        self.no_trump = self.steal_kitty = self.constant_twos = self.joker_to_declare = self.self_counter = (
            False
        )
