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


def against(measure, milliseconds, floor, most, elapsed=None):
    times = milliseconds / floor
    result = f"{milliseconds:.1f} ms, {times:.2f} ×" + (f" ({elapsed:.1f} ms elapsed)" if elapsed else "")
    row(measure, result, f"at most {most} ×", times <= most)


def slowest_twentieth(lengths):
    return statistics.quantiles(lengths, n=20)[-1]


def floor_frame(rig):
    frames = []
    for _ in range(PLAYS):
        with rig.floor() as page:
            page.wait_for_timeout(1000)
            with recording(page, frames):
                page.wait_for_timeout(3000)
    _, elapsed, work = map(statistics.median, zip(*frames, strict=True))
    row("The floor's frame", f"{work:.2f} ms ({elapsed:.2f} ms elapsed)")
    return work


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
            pooled = [frame for _ in range(PLAYS) for frame in scene(player, contextlib.nullcontext())]
            _, elapsed, work = map(slowest_twentieth, zip(*pooled, strict=True))
            against(f"Work per frame, 95th percentile: {name}", work, floor, 5, elapsed)
            starts = [frame.start for frame in scene(player, slowed(player.page, 4))]
            rate = 1000 * (len(starts) - 1) / (max(starts) - min(starts))
            row("The same with the CPU slowed 4 ×", f"{rate:.0f} fps")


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
    typical = statistics.median(frame.work for frame in longest.values())
    row(f"Opening a game, puzzle or chapter, median of {len(longest)}", f"{typical:.0f} ms")
    for name, frame in sorted(longest.items(), key=lambda item: -item[1].work)[:4]:
        against(f"Among the slowest to open: {name}", frame.work, floor, 100, frame.elapsed)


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
