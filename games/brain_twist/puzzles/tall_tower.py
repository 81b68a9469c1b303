"""A sock is the letter L, which makes the TOWER either LOWER or a TOWEL."""

from games.brain_twist import sounds
from games.brain_twist.art.gags import QUERY
from games.brain_twist.art.pen import (
    GREEN,
    GREY,
    INK,
    NIGHT,
    PINK,
    SLATE,
    WOOD,
    art,
    both,
    dark,
    pale,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.tale.folk import PRINCESS
from games.brain_twist.art.tale.places import HEATH
from games.brain_twist.art.tale.props import letter_tile
from games.brain_twist.kit import Gag, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, line, rect
from games.engine.tween import lerp, wobble

THE_SOCK, THE_HORSESHOE, THE_TOWER = (
    Named("sock", "Long sock"),
    Named("horseshoe", "Horseshoe"),
    Named("tower", "Tower"),
)
THE_LADDER = Named("ladder", "Ladder")

_SPELLING = "TOWER"
_TILES = tuple(Named(f"letter {letter}", f"Letter {letter}") for letter in _SPELLING)
_SLOTS = tuple(place(f"Space {index + 1}", 144 + 78 * index, 505, 76, 80) for index in range(len(_TILES)))
_AWAY = place("Heather", 530, 370, 130, 100)
_LOWER, _TOWEL = 0, 4
_TOWER = art(
    170,
    290,
    slab(-54, -110, 108, 250, GREY, 4),
    shape("M-78 -140h30v20h32v-20h32v20h32v-20h30v52H-78Z", pale(GREY, 0.3)),
    *(rect(x, y, 34, 16, dark(GREY, 0.12), 4) for x, y in ((-40, -60), (6, 20), (-36, 60), (8, 100))),
    shape("M-14 0v-26a14 14 0 0 1 28 0V0Z", NIGHT),
)
_BEACH_TOWEL = art(
    220,
    70,
    shape("M-100 -14q50 -24 100 0t100 0v30q-50 24 -100 0t-100 0Z", PINK),
    line("M-70 -20v26M-50 -22v26M50 0v26M70 -2v26", WHITE, 7),
)
_SOCK = art(
    78,
    92,
    shape("M-28 -40H-4V16H22q12 2 12 12t-12 12H-16q-12 0 -12 -12Z", GREEN),
    slab(-30, -42, 28, 14, WHITE, 3),
    shape("M-28 20q18 0 18 20q-18 2 -18 -20ZM20 16q14 2 14 12t-14 12Z", PINK),
)
_HORSESHOE = art(
    78,
    84,
    tube("M-22 -30V6a22 24 0 0 0 44 0V-30", GREY, 11),
    both(circle(22, -18, 2.5, INK), circle(21, 8, 2.5, INK)),
)
_LADDER = art(96, 130, tube("M-20 -58V58M20 -58V58M-20 -36h40M-20 -12h40M-20 12h40M-20 36h40", WOOD, 6))
_DOORLESS = place(THE_TOWER, 300, 290, 130, 260)
_WASHING_LINE = art(230, 200, tube("M-90 94V-90M90 94V-90", WOOD, 6), line("M-90 -84q90 24 180 0", SLATE, 3))


class TallTower(Narrated):
    title = "A BAD HAIR DAY"
    question = "Get the princess down."
    hints = (
        "The tower is whatever its label says. Change one letter.",
        "It needs to be LOWER. What here is shaped like an L?",
        "Put the sock in place of the T.",
    )
    quip = "LOWER or TOWEL: either way, you knocked its socks off."
    places = (*_SLOTS, _AWAY, _DOORLESS)
    sizes = (0.7, 1.5)
    story_seconds = 3.2
    soundtrack = ((0.1, sounds.MAGIC), (0.6, sounds.FALL), (1.9, sounds.THUD))
    # Which letter has been taken out.
    gap: int | None = None

    def draw(self, scene: Scene) -> None:
        HEATH.draw(scene)
        scene.put(_WASHING_LINE, (95, 340), scale=0.9)
        down = self.story(0.5, 1.9)
        foot = Point(300, lerp(190, 400, down))
        if self.solved and self.gap == _TOWEL:
            foot = foot.moved(60 * wobble(down, 2), 20 * down)
            scene.put(_BEACH_TOWEL, foot.moved(0, 6), turn=14 * wobble(down, 2))
        scene.actor(
            PRINCESS, foot, "", Use.PUSH, "shock" if self.solved else "sad", "wave", scale=0.65, joy_at=1.9
        )
        if not (self.solved and self.gap == _TOWEL):
            scene.put(_TOWER, foot.moved(3 * wobble(down, 12), 122), THE_TOWER, Use.PUSH)
        scene.band(450, HEATH.ground)
        for index, (tile, slot) in enumerate(zip(_TILES, _SLOTS, strict=True)):
            if index == self.gap and not self.solved:
                scene.fill(slot.box.inset(5), dark(HEATH.ground, 0.15))
            at = _AWAY.box.centre if index == self.gap else slot.box.centre
            scene.put(letter_tile(_SPELLING[index]), at, tile, Use.CARRY, turn=20 * (index == self.gap))
        if self.solved and self.gap is not None:
            scene.put(_SOCK, _SLOTS[self.gap].box.centre, turn=-25 * (1 - self.story(0, 0.4)))
        else:
            scene.put(_SOCK, (68, 312), THE_SOCK, Use.CARRY, turn=-25)
        scene.put(_HORSESHOE, (145, 308), THE_HORSESHOE, Use.CARRY, scale=0.85)
        scene.stand(_LADDER, (415, 460), THE_LADDER, Use.CARRY | Use.PINCH, scale=self.size_of(THE_LADDER))
        self.narrate(scene, "I forgot her long hair.", "One page to go!")

    def tapped(self, thing: Named) -> None:
        if thing == THE_TOWER:
            self.fail(thing, "No door, and no stairs.", does("shiver"), noise(sounds.KNOCK))
        else:
            self.protest(
                thing, "She lets down her hair. It reaches her chin.", does("hop"), noise(sounds.WAH_WAH)
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        slot = _SLOTS.index(on) if on in _SLOTS else None
        if thing in _TILES:
            self._move_letter(_TILES.index(thing), slot)
        elif thing == THE_LADDER:
            if on == _DOORLESS:
                self.fail(
                    thing, "Four rungs. Only ninety-six to go.", lands(365, 390, -14), noise(sounds.KNOCK)
                )
        elif slot is None:
            if on:
                self.protest(thing, "She cannot climb down that.", does("spin"))
        elif thing == THE_SOCK and slot in (_LOWER, _TOWEL):
            self.gap = slot
            self.solve()
        else:
            spelt = _SPELLING[:slot] + ("L" if thing == THE_SOCK else "U") + _SPELLING[slot + 1 :]
            self.fail(
                thing,
                f"{spelt}? The tower has no idea how to be one.",
                lands(*_SLOTS[slot].box.centre),
                does("shiver", THE_TOWER),
                Gag(QUERY, (390, 230)),
            )

    def pinched(self, thing: Named, size: float) -> None:
        if size in self.sizes:
            self.resize(thing, 1)
            line = "Still four rungs, only further apart." if size > 1 else "Just right, for a mouse."
            self.protest(thing, line, does("shiver"), noise(sounds.BOING))

    def _move_letter(self, letter: int, slot: int | None) -> None:
        if slot is None:
            self.gap = letter
            self.step("gap", f"{_SPELLING[letter]} is out, and leaves a gap.", sounds.POP)
        elif slot == letter == self.gap:
            self.gap = None
            self.report("TOWER again.", sounds.CLICK)
        else:
            self.remark("However you shuffle those five, she stays up.")

    def demonstration(self) -> Move:
        return Move("drag", THE_SOCK, _SLOTS[_LOWER])
