"""The words in the world: every label, and each thing's name in the mirror. They change only with a move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.camera import Camera
from games.engine.colour import WHITE, mix
from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.node import Node, together
from games.index_realm.art import altars, gems
from games.index_realm.crystals import Crystal
from games.index_realm.layout import VAULT_ABOVE_FLOOR
from games.index_realm.level import SLAB_WIDTH, Altar
from games.index_realm.screens.framing import named
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.style import DIM, GOLD, GREEN, PAPER, PINK
from games.index_realm.workshop import Workshop

DOOR_WIDTH, DOOR_HEIGHT = 136, 160
ABOVE, BELOW = -1, 1
_FIRST_KEYS = "← → move · hold SPACE to jump high · E pick up · F fuse"
_LATER_KEYS = "F set down · U undo · H hint · B spellbook"


def pale(colour: str) -> str:
    """Light enough to write in."""
    return mix(colour, WHITE, 0.45)


def crystal_colour(crystal: Crystal) -> str:
    return pale(gems.gem_colour(crystal.place))


def clear_of(signs: Sequence[Node], camera: Camera, boxes: Sequence[Box]) -> Node:
    """Without the labels that this camera would show in those parts of the screen."""
    for box in boxes:
        covered = box.moved(camera.shown.x * camera.scale, camera.shown.y * camera.scale)
        signs = [sign for sign in signs if not (sign.solid and sign.box.overlaps(covered))]
    return together(*signs)


class Signwriter(NamedTuple):
    # At rest.
    camera: Camera
    lettering: Lettering

    def tag(self, x: float, y: float, side: int, text: str, colour: str, size: float = 13) -> Node:
        """Just ABOVE or BELOW the point."""
        return self.lettering.tag(self.camera.point((x, y)), text, colour, size, side)

    def signs(
        self, workshop: Workshop, crystals: tuple[tuple[Crystal, Point], ...], shows_keys: bool
    ) -> tuple[Node, ...]:
        """`crystals` are the loose ones, where they are drawn."""
        return self._signs(workshop, workshop.changes, crystals, shows_keys)

    @remember(most=8)
    def _signs(
        self, workshop: Workshop, changes: int, crystals: tuple[tuple[Crystal, Point], ...], shows_keys: bool
    ) -> tuple[Node, ...]:
        numbered = [*workshop.level.crystals, *(made for _, made in workshop.fusions)]
        return (
            *self._entrance(workshop, shows_keys),
            *self.door(workshop.level.vault, f"VAULT // {workshop.level.target}", bool(workshop.delivered)),
            *(node for altar in workshop.slots for node in self._altar(workshop, altar)),
            *(
                node
                for crystal, at in crystals
                for node in self._crystal(crystal, numbered.index(crystal), at)
            ),
        )

    def _entrance(self, workshop: Workshop, shows_keys: bool) -> Iterator[Node]:
        chapter, (x, y) = workshop.level.chapter, workshop.level.entrance
        yield self.tag(x, y - 68, ABOVE, chapter.title, DIM, 11)
        if shows_keys:
            yield self.tag(x + 150, y + 78, BELOW, _FIRST_KEYS if chapter.tutorial else _LATER_KEYS, DIM, 11)

    def door(self, centre: Point, words: str, is_open: bool) -> Iterator[Node]:
        x, y = centre
        top = y + VAULT_ABOVE_FLOOR - DOOR_HEIGHT
        state, colour = ("OPEN", GREEN) if is_open else ("LOCKED", PINK)
        yield named(self.camera, "Vault door", Box(x - DOOR_WIDTH / 2, top, DOOR_WIDTH, DOOR_HEIGHT))
        yield self.tag(x, top - 6, ABOVE, words, GOLD, 14)
        # On the lintel, clear of the label of a crystal that is carried to the door.
        yield self.tag(x, top, BELOW, state, colour, 12)

    def _altar(self, workshop: Workshop, altar: Altar) -> Iterator[Node]:
        spell, (x, y), inside = altar.spell, altar.centre, workshop.slots[altar]
        slots = [f"[{inside[slot] if slot < len(inside) else '  '}]" for slot in range(spell.slots)]
        written = "   ".join(slots) if spell.kind == "product" else spell.expression(*slots)
        yield named(
            self.camera, spell.altar_name.capitalize(), Box(altar.slab.left, altar.slab.top, SLAB_WIDTH, 58)
        )
        yield self.tag(x, y - 148, ABOVE, f"✦ {spell.altar_name} ✦", pale(altars.COLOURS[spell.kind]))
        yield self.tag(x, y + 42, BELOW, f"{written}   {_prompt(workshop, altar)}", PAPER, 11)

    def _crystal(self, crystal: Crystal, place: int, at: Point) -> Iterator[Node]:
        yield named(
            self.camera, self.lettering.written(f"Crystal {place + 1}, {crystal}"), Box.around(at, 32, 48)
        )
        yield self.tag(at.x, at.y - 30, ABOVE, str(crystal), crystal_colour(crystal), 14)


def _prompt(workshop: Workshop, altar: Altar) -> str:
    # The first chapter's label is fixed. There the status line says what the altar lacks.
    if workshop.level.chapter.tutorial:
        return "press F"
    if missing := altar.spell.slots - len(workshop.slots[altar]):
        return f"needs {missing}"
    return "no fusion" if workshop.has_refused(altar) else "press F"
