"""The owl who tells the tales. She misprints them, as she cannot find the glasses on top of her head."""

from games.brain_twist.art.faces import Mood
from games.brain_twist.art.pen import BROWN, CREAM, GOLD, NIGHT, RED, art, both, crease, dark, oval, shape
from games.brain_twist.kit import Scene, Use
from games.brain_twist.kit.acting import Bobbed
from games.brain_twist.things import as_thing
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, line
from games.engine.tween import sway

OWL = art(
    150,
    150,
    both(
        shape("M22 -52l28 -18l-2 36Z", BROWN), shape("M44 -4q30 8 26 44q-22 -2 -30 -16Z", dark(BROWN, 0.15))
    ),
    both(oval(17, 64, 12, 6, GOLD)),
    oval(0, 2, 53, 62, BROWN),
    ellipse(0, 40, 30, 19, CREAM),
    both(circle(19, -2, 24, CREAM), circle(62, 34, 7, NIGHT)),
    shape("M-6 4h12l-6 10Z", GOLD),
    crease("M-16 38q5 7 10 0M6 38q5 7 10 0", CREAM),
)
GLASSES = art(
    100,
    50,
    both(circle(21, 0, 17, WHITE, opacity=0.35), circle(21, 0, 17, "none", outline=RED, weight=5)),
    line("M-5 -2q5 -5 10 0", RED, 5),
)


def hover(scene: Scene, x: float, mood: Mood, remark: str, name: str = "", use: Use = Use.NONE) -> None:
    at = Bobbed.off((x, 150), 4 * sway(scene.idle, 2))
    scene.put(OWL, at, name, use, scale=0.7)
    scene.face(at, mood, scale=0.63, on=as_thing(name))
    scene.put(GLASSES, at.moved(0, -35), scale=0.65, turn=-8, on=as_thing(name))
    if remark:
        scene.say(remark, (x - 45, 70), 21, 210)
