"""Searches and gambles its way through a level's puzzle, without looking at the chapter's own solution."""

import itertools

from games.index_realm.powers import Power
from games.index_realm.spells import Refusal


def spells_of(level):
    return [altar.spell for altar in level.altars]


def powers_of(level):
    return tuple(sorted(crystal.number for crystal in level.crystals if isinstance(crystal.number, Power)))


def moves(pool, spells):
    """Every fusion that an altar would accept: its spell, the places of its crystals, and the result."""
    for spell in spells:
        for places in itertools.permutations(range(len(pool)), spell.slots):
            try:
                yield spell, places, spell.cast([pool[place] for place in places])
            except Refusal:
                continue


def without(pool, places):
    return [item for place, item in enumerate(pool) if place not in places]


def fewest_fusions(pool, spells, target, most):
    """None if it takes more than `most`."""
    pools = {pool}
    for depth in range(1, most + 1):
        following = set()
        for before in pools:
            for _, places, result in moves(before, spells):
                if result == target:
                    return depth
                if depth < most:
                    following.add(tuple(sorted([*without(before, places), result])))
        pools = following
    return None


def lucky(pool, spells, target, dice, patience=8):
    """Whether fusing at random makes the target with nothing wasted. This player never tries a mismatch."""
    # How many fusions went into each.
    pool, costs = list(pool), [0] * len(pool)
    for made in range(1, patience + 1):
        options = list(moves(pool, spells))
        if not options:
            break
        _, places, result = dice.choice(options)
        cost = 1 + sum(costs[place] for place in places)
        if result == target:
            return cost == made
        pool, costs = [*without(pool, places), result], [*without(costs, places), cost]
    return False
