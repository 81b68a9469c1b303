"""Searches and gambles its way through a level's puzzle, without looking at the chapter's own solution."""

import contextlib
import itertools

from games.index_realm.powers import Power
from games.index_realm.slips import slips
from games.index_realm.spells import Refusal, parse_spell

_SLIP = "slip"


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


def _misjudged(spell, powers, base):
    """What each usual mistake expects of a fusion, the last being to take every crystal for one of `base`."""
    if len({power.base for power in powers}) == 1:
        yield from (slip.expected for slip in slips(spell, powers))
    if spell.kind != "base" and any(power.base != base for power in powers):
        with contextlib.suppress(Refusal):
            yield spell.cast([power._replace(base=base) for power in powers])


def tempting(level):
    """The crystals on any route, no longer than the solution, that one usual mistake makes look right."""
    steps = [parse_spell(step[0]) for step in level.chapter.solution]

    def routes(pool, step, slipped):
        # Each crystal comes with those it was made of. A long solution's altars are tried only in its order.
        for spell in spells_of(level) if len(steps) <= 2 else steps[step : step + 1]:
            for places in itertools.permutations(range(len(pool)), spell.slots):
                powers = [pool[place][0] for place in places]
                parts = frozenset().union(*(pool[place][1] for place in places))
                beliefs = [] if slipped else [(p, True) for p in _misjudged(spell, powers, level.target.base)]
                with contextlib.suppress(Refusal):
                    beliefs.append((spell.cast(powers), False))
                for result, slips_here in beliefs:
                    made = (result, parts | {_SLIP} if slips_here else parts)
                    if result == level.target and _SLIP in made[1]:
                        yield from parts - {_SLIP}
                    elif step + 1 < len(steps):
                        yield from routes([*without(pool, places), made], step + 1, slipped or slips_here)

    return set(routes([(power, {power}) for power in powers_of(level)], 0, False))
