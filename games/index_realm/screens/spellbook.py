"""A card for each law that has been met, always with raised indices."""

from collections.abc import Callable, Collection
from dataclasses import replace

from pygame import Surface

from games.engine.geometry import Box
from games.engine.looks import Panel
from games.engine.node import Node
from games.engine.stage import Stage
from games.index_realm.art import altars
from games.index_realm.art.pixels import stamp
from games.index_realm.art.scenes import Scene, lab_wall
from games.index_realm.art.wizard import wizard
from games.index_realm.crystals import Crystal, fuse
from games.index_realm.labs import LABS, Lab
from games.index_realm.laws import LAWS, Law
from games.index_realm.powers import parse_power
from games.index_realm.screens.factors import FINISHED, factors, factors_height
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.page import GAP, Page, below_tabs, law_tabs
from games.index_realm.screens.style import CYAN, DIM, EDGE, GOLD, NIGHT, PAPER, PINK, SLATE
from games.index_realm.sounds import CLICK
from games.index_realm.spells import Spell, parse_spell
from games.index_realm.working import working


def _altar_scene(width: int, height: int, lab: Lab, spell: Spell) -> Surface:
    art, x, y = lab_wall(width, height, lab, 0.35), width // 2, height // 2 + 4
    stamp(art, altars.altar_aura(spell.kind, altars.PULSES - 1), x, y - 4)
    stamp(art, altars.keel(spell.kind), x, y + 31)
    stamp(art, altars.altar(spell), x, y)
    stamp(art, wizard("cheer", 1), x, y - 21)
    return art


class Spellbook(Page):
    heading = "SPELLBOOK"

    def __init__(
        self, stage: Stage, on_back: Callable[[], None], met: Collection[str], wanted: Collection[str]
    ) -> None:
        """It opens at the latest of the laws `wanted`."""
        super().__init__(stage, on_back)
        self._known = [law for law in LAWS if law.id in met]
        self._law = next((law for law in reversed(self._known) if law.id in wanted), LAWS[0])
        self._opened_at = stage.now

    def _turn_to(self, law: Law) -> None:
        self._law, self._opened_at = law, self.stage.now
        self.stage.play(CLICK)
        self.stage.announce(f"{law.name}. {law.meaning}" if law in self._known else _where_to_find(law))

    def body(self, area: Box, lettering: Lettering) -> list[Node]:
        lettering, law = lettering._replace(raises_indices=True), self._law
        tabs, card = below_tabs(area)
        nodes = law_tabs(tabs, law, self._known, self._turn_to, lettering)
        nodes.append(Node(card, Panel(SLATE, 4, EDGE)))
        inside, lab = card.inset(GAP), LABS[law.lab - 1]
        if law not in self._known:
            notice = Box.around(inside.centre, min(inside.w - 2 * GAP, 420), 70)
            return [
                *nodes,
                Node(inside, Scene(lab_wall, (140, 120), (lab, 0.6))),
                Node(notice, Panel(NIGHT, 4, EDGE)),
                lettering.text(notice.inset(GAP, 0), _where_to_find(law), lettering.style(14, DIM)),
            ]
        if area.w > area.h * 1.3:
            picture, page = inside.cut_left(inside.w * 0.34, GAP)
            words, height = self._words(page, lettering, 1)
            spare = (page.h - height) / 2
        else:
            words, height = self._words(
                inside, lettering, 1.3 if area.w > 600 else 1.2 if area.h > 700 else 1
            )
            spare = inside.h - height
            picture = inside._replace(h=spare - GAP)
        words = [replace(n, box=n.box.moved(0, spare), clip=n.clip and n.clip.moved(0, spare)) for n in words]
        spell = parse_spell(law.example[0])
        scene = Scene(_altar_scene, (96, 76), (lab, spell))
        return [*nodes, Node(picture, scene, spell.altar_name.capitalize(), pictorial=True), *words]

    def _words(self, box: Box, lettering: Lettering, size: float) -> tuple[list[Node], float]:
        """Set from the top of the box. Also returns their height."""
        lettering, law = lettering._replace(text_scale=lettering.text_scale * size), self._law
        spell, powers = parse_spell(law.example[0]), tuple(map(parse_power, law.example[1:]))
        example, gap = fuse(spell, [Crystal(power) for power in powers]), 4 * size**3
        nodes, rest = [], box

        def write(text: str, points: float, colour: str) -> None:
            nonlocal rest
            style = lettering.style(points, colour)
            line, rest = rest.cut_top(style.height(lettering.written(text), rest.w), gap)
            nodes.append(lettering.text(line, text, style))

        write(law.name.upper(), 14, CYAN)
        write(law.rule, 19 if size == 1 else 21, GOLD)
        write(law.meaning, 12, PAPER)
        example_starts, example_top = len(nodes), rest.y
        rest = rest.cut_top(gap)[1]
        write(example.equation, 16, CYAN)
        shown = working(spell, powers)
        rows, rest = rest.cut_top(factors_height(shown, rest.w - 2 * GAP, lettering), gap)
        age = FINISHED if self.stage.calm else min(self.stage.now - self._opened_at, FINISHED)
        nodes += factors(rows.inset(GAP, 0), shown, age, lettering)
        board = Box(box.x, example_top, box.w, rest.y - example_top)
        nodes.insert(example_starts, Node(board, Panel(NIGHT, 4, EDGE, 1)))
        rest = rest.cut_top(gap)[1]
        write(law.warning, 12, PINK)
        return nodes, rest.y - box.y


def _where_to_find(law: Law) -> str:
    return f"You will meet this law in lab {law.lab:02}, the {LABS[law.lab - 1].name}."
