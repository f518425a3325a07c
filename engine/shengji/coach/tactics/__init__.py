"""The things that players say, each with its lesson and its condition. docs/teaching.md explains the list."""

from engine.shengji.coach.tactics import leading, opening, winning, yielding
from engine.shengji.coach.tactics.tactic import Tactic

# The most telling come first.
TACTICS = {
    it.name: it
    for each in (opening, leading, winning, yielding)
    for it in vars(each).values()
    if isinstance(it, Tactic)
}
