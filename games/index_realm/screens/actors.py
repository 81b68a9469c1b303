"""The parts of a level of altars that change: the altars, the vault, the crystals and the wizard."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.node import Node, group, together
from games.engine.tween import arc, progress, sway, wobble
from games.index_realm.art import altars, gems
from games.index_realm.art.pixels import Sprite
from games.index_realm.crystals import Crystal
from games.index_realm.level import Altar
from games.index_realm.screens.figure import Limelight
from games.index_realm.screens.framing import UNITS_PER_ART_PIXEL, place
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.signs import ABOVE, Signwriter, clear_of, crystal_colour
from games.index_realm.workshop import Workshop

_SETTLE_SECONDS = 0.9


class Cast(NamedTuple):
    light: Limelight
    workshop: Workshop
    lettering: Lettering
    shows_keys: bool

    def nodes(self, keep_clear: Sequence[Box] = ()) -> list[Node]:
        """No label shows in the parts of the screen to `keep_clear`."""
        light, workshop, lettering, shows_keys = self
        camera, rest, crystals = light.camera, light.camera.at_rest, self._crystals()
        things = light.vault(rest, workshop.level.vault)
        for altar in workshop.slots:
            things += self._altar(rest, altar) if light.in_sight(altar.centre, 190) else []
        things += [light.crystal(rest, each.place, at) for each, at in crystals if light.in_sight(at, 80)]
        signs = Signwriter(rest, lettering).signs(workshop, crystals, shows_keys)
        carrying = _held(rest, lettering, workshop.held, light.spin) if workshop.held else ()
        return [together(*things, clear_of(signs, camera, keep_clear)), *light.figures(rest, carrying)]

    def _crystals(self) -> tuple[tuple[Crystal, Point], ...]:
        """As the chapter begins they drop from where it lists them, and bounce."""
        loose, settled = self.workshop.loose, progress(self.light.clock.now, 0, _SETTLE_SECONDS)
        if self.light.calm or settled == 1:
            return tuple(loose.items())
        starts, fallen = self.workshop.level.crystals, min(1, 1.5 * settled) ** 2
        bounce = -6 * arc(max(0, 3 * settled - 2))
        return tuple((c, starts.get(c, at).towards(at, fallen).moved(0, bounce)) for c, at in loose.items())

    def _altar(self, rest: Camera, altar: Altar) -> list[Node]:
        light = self.light
        shaken = 1 if light.calm else light.clock.progress("mismatch", 0.4)
        shake = 0 if shaken == 1 else round(2 * wobble(shaken))
        pulse = altars.PULSES - 1 - (sway(light.idle, 2.2) < 0)
        return [_altar(rest, altar, tuple(self.workshop.slots[altar]), shake, pulse)]


@remember
def _altar(rest: Camera, altar: Altar, inside: tuple[Crystal, ...], shake: int, pulse: int) -> Node:
    spell, (x, y) = altar
    nodes = [
        place(rest, Sprite(altars.altar_aura, (spell.kind, pulse)), x, y - 8),
        place(rest, Sprite(altars.keel, (spell.kind,)), x, y + 62),
        place(rest, Sprite(altars.altar, (spell,)), x, y),
    ]
    for crystal, offset in zip(inside, altars.slot_offsets(spell), strict=False):
        gem = Sprite(gems.gem, (gems.gem_colour(crystal.place), 0, 3))
        nodes.append(place(rest, gem, x + (offset + shake) * UNITS_PER_ART_PIXEL, y + 16))
    return group(rest.frame, nodes)


@remember
def _held(rest: Camera, lettering: Lettering, held: Crystal, turn: int) -> list[Node]:
    return [
        place(rest, Sprite(gems.gem, (gems.gem_colour(held.place), turn, 4)), 0, -70),
        Signwriter(rest, lettering).tag(0, -88, ABOVE, str(held), crystal_colour(held), 14),
    ]
