"""What the fairy tale's puzzles share: the narrator, hovering at the top right."""

from games.brain_twist import sounds
from games.brain_twist.art.tale.narrator import hover
from games.brain_twist.kit import Puzzle, Scene, Use
from games.brain_twist.things import Named

THE_NARRATOR = Named("narrator", "Narrator")

_EXCUSES = (
    "“Not now, dear. I am looking for my glasses.”",
    "“On my head? No, no. Those are my ears.”",
    "“Mend the tales first. They will turn up by the last page.”",
)


class Narrated(Puzzle):
    pokes = 0

    def narrate(self, scene: Scene, before: str, after: str) -> None:
        """She has one remark for the muddle, and one for its mending."""
        # In a wide scene she keeps up with the view, and leaves clear what it is coming to.
        x = 170 + self.view_x if self.scene_width > 600 else 540
        name = THE_NARRATOR.showing("an owl with glasses on top of her head")
        hover(scene, x, "shock" if self.solved else "sly", after if self.solved else before, name, Use.PUSH)

    def take_tap(self, thing: str) -> None:
        if thing != THE_NARRATOR:
            super().take_tap(thing)
        elif not self.is_busy:
            self.remark(_EXCUSES[self.pokes % len(_EXCUSES)], sounds.HOOT)
            self.pokes += 1
