"""What the hub knows of Candy Manor."""

from games.engine import fields
from games.engine.looks import Wash
from games.engine.saves import Data, SaveFormat
from games.engine.screen import Game, Progress, Screen
from games.engine.stage import Stage


def _progress(data: Data) -> Progress:
    done = len(fields.items(data.get("done")))
    return Progress(done / 14, f"{done} / 14 restored")


def _open(stage: Stage) -> Screen:
    from games.candy_manor.screen import ManorScreen

    return ManorScreen(stage)


GAME = Game(
    route="candy-manor",
    title="Candy Manor",
    tagline="Restore a dreamy home, then make it yours.",
    cover=Wash(("#ffe3f0", "#e9defc")),
    accent="#c03d82",
    save=SaveFormat("candy-manor", "Candy Manor", 1),
    progress=_progress,
    open=_open,
)
