"""Measures the built page beside the floor: a blank pygame program on the same runtime."""

import argparse
import contextlib
import gzip
import os
import statistics

from tests.benchmark import scenes
from tests.benchmark.rig import megabytes, open_rig, recording, slowed
from tests.player import open_game

COLD_STARTS = 11
PLAYS = 3


def row(measure, result, target="", met=None):
    verdict = {None: "", True: "met", False: "**not met**"}[met]
    print(f"| {measure} | {result} | {target} | {verdict} |", flush=True)


def against(measure, milliseconds, floor, most):
    times = milliseconds / floor
    row(measure, f"{milliseconds:.1f} ms, {times:.2f} ×", f"at most {most} ×", times <= most)


def floor_frame(rig):
    frames = []
    for _ in range(PLAYS):
        with rig.floor() as page:
            page.wait_for_timeout(1000)
            with recording(page, frames):
                page.wait_for_timeout(3000)
    lengths = [length for _, length in frames]
    row("The floor's frame", f"{statistics.median(lengths):.2f} ms")
    row("The floor's own 95th percentile", f"{statistics.quantiles(lengths, n=20)[-1]:.2f} ms")
    return statistics.median(lengths)


def start(rig, floor):
    times = {"floor": [], "game": []}
    for _ in range(COLD_STARTS):
        for program, results in times.items():
            with rig.page() as page:
                results.append(rig.start(page, program))
    first_frame = statistics.median(times["floor"])
    row("The floor's first frame", f"{first_frame:.0f} ms")
    against("Cold start to a hub that takes input", statistics.median(times["game"]), first_frame, 1.15)


def frames(rig, floor):
    for scene in scenes.BUSIEST:
        name = scene.__name__.replace("_", " ")
        with rig.player() as player:
            work = [length for _ in range(PLAYS) for _, length in scene(player, contextlib.nullcontext())]
            against(
                f"Work per frame, 95th percentile: {name}", statistics.quantiles(work, n=20)[-1], floor, 5
            )
            slow = scene(player, slowed(player.page, 4))
            row(
                "The same with the CPU slowed 4 ×",
                f"{1000 * (len(slow) - 1) / (slow[-1][0] - slow[0][0]):.0f} fps",
            )


def stillness(rig, floor):
    def flips_in_two_seconds():
        player.wait(1)
        before = player.page.evaluate("probe.flips")
        player.wait(2)
        return player.page.evaluate("probe.flips") - before

    with rig.player() as player:
        flips = flips_in_two_seconds()
        open_game(player, "Candy Manor")
        player.tap("Menu")
        flips += flips_in_two_seconds()
    row("Flips in 2 s on the hub and 2 s in a menu", flips, "none", flips == 0)


def opening(rig, floor):
    with rig.player() as player:
        longest = scenes.openings(player)
    row(
        f"Opening a game, puzzle or chapter, median of {len(longest)}",
        f"{statistics.median(longest.values()):.0f} ms",
    )
    for name in sorted(longest, key=longest.get, reverse=True)[:4]:
        against(f"Among the slowest to open: {name}", longest[name], floor, 100)


def memory(rig, floor):
    sizes = []
    with rig.player() as player:
        for round_ in range(10):
            scenes.play_and_resize(player, round_)
            sizes.append(megabytes(player.page))
    in_use, reach, reserved, script = zip(sizes[0], sizes[-1], strict=True)
    measure = "WebAssembly's memory after one round of play and resizing, and after ten"
    row(measure, "{:.0f} → {:.0f} MB".format(*reserved), "no growth", reserved[1] <= reserved[0])
    row("Of that, allocated", "{:.0f} → {:.0f} MB".format(*in_use))
    row("The furthest that the heap has reached", "{:.0f} → {:.0f} MB".format(*reach))
    row("JavaScript's heap", "{:.1f} → {:.1f} MB".format(*script))


def size(rig, floor):
    files = [file for file in rig.site.rglob("*") if file.is_file()]
    archive = sum(file.stat().st_size for file in files if file.suffix == ".apk")
    site = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    row("Game archive", f"{archive / 1e3:.0f} KB", "at most 500 KB", archive <= 500e3)
    row("Whole self-hosted site, gzipped", f"{site / 1e6:.2f} MB", "at most 6 MB", site <= 6e6)


MEASURES = {measure.__name__: measure for measure in (start, frames, stillness, opening, memory, size)}

parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
parser.add_argument("--chromium", default=os.environ.get("CHROMIUM", "chromium"))
options = parser.parse_args()
with open_rig(options.chromium) as rig:
    print(f"Chromium {rig.browser.version}\n\n| Measure | Result | Target | |\n|---|---|---|---|")
    floor = floor_frame(rig)
    for name in options.only:
        MEASURES[name](rig, floor)
