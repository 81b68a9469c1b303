"""Measures the built page beside its first release and the floor: a blank program on the same runtime."""

import argparse
import contextlib
import gzip
import os
import statistics
import sys
import time

from tests.benchmark import scenes, slow_line, tours
from tests.benchmark.busiest import CHAPTERS, PUZZLES
from tests.benchmark.rig import follow, megabytes, open_rig, recording, slowed
from tests.benchmark.table import Table

COLD_STARTS = 11
ATTEMPTS = 2


def slowest_twentieth(lengths):
    return statistics.quantiles(lengths, n=20)[-1]


def floor_frames(rig):
    frames = []
    with rig.floor() as page:
        page.wait_for_timeout(1000)
        with recording(page, frames):
            page.wait_for_timeout(3000)
    return [frame.work for frame in frames]


def floor_of(works, beside):
    """It is taken between the plays that it is compared with, because a shared machine's speed drifts."""
    floor = statistics.median(works)
    table.add(f"The floor's frame, beside {beside}", f"{floor:.2f} ms")
    return floor


def start(rig, ratio):
    times = {"floor": [], "game": []}
    for _ in range(COLD_STARTS):
        for program, results in times.items():
            with rig.page(pixel_ratio=ratio) as page:
                results.append(rig.start(page, program))
    floor, game = map(statistics.median, times.values())
    table.compare("Cold start, against the floor's", game, floor, 1.15)


def door(rig, ratio):
    choice, first_frame = slow_line.choice_and_first_frame(rig, ratio)
    measure = f"A game can be chosen at {slow_line.MEGABITS} Mbit/s, against the first frame"
    table.compare(measure, choice, first_frame, 0.1, f", of {first_frame:.0f}")


def played(rig, ratio, program, scene, slowly_too):
    """The scene's frames on a first visit, and perhaps its frames when played again, slowed."""

    @contextlib.contextmanager
    def slowly():
        with slowed(player.page, 4), recording(player.page, slow_frames):
            yield

    for _ in range(ATTEMPTS):
        frames, slow_frames = [], []
        try:
            with rig.player(ratio, program, scene.saves) as player:
                scene.perform(player, recording(player.page, frames))
                if slowly_too:
                    scene.perform(player, slowly())
                return frames, slow_frames
        except AssertionError as error:
            # Scenes are played in real time, so a hiccup can send the wizard astray.
            print(f"Could not finish {scene.name} in the {program} build: {error}", file=sys.stderr)
    return [], []


def per_second(frames):
    starts = [frame.start for frame in frames]
    return f"{1000 * (len(starts) - 1) / (max(starts) - min(starts)):.0f}" if frames else "?"


def frames(rig, ratio):
    pairs = [(now, then) for now, then in scenes.BUSIEST if any(word in now.name for word in options.scenes)]
    runs = {}
    for now, then in pairs:
        runs |= {("released", then.name): then, ("game", now.name): now}
    pooled, slow, works = {run: [] for run in runs}, {}, []
    for play in range(1, options.plays + 1):
        for run, scene in runs.items():
            more, slow[run] = played(rig, ratio, run[0], scene, slowly_too=play == options.plays)
            pooled[run] += more
        works += floor_frames(rig)
    floor = floor_of(works, "the scenes")
    for now, then in pairs:
        game, released = ("game", now.name), ("released", then.name)
        name = now.name.capitalize() + (f" (`{now.address}`)" if callable(now.link) else "")
        if not (pooled[game] and pooled[released]):
            table.add(name, "could not be played", met=False)
            continue
        work = slowest_twentieth([frame.work for frame in pooled[game]])
        table.compare(f"{name}: Python's frame, against the floor's", work, floor, 1.5)
        after, before = (statistics.mean(frame.thread for frame in pooled[run]) for run in (game, released))
        table.compare(f"{name}: the main thread, against the first release's {then.name}", after, before, 0.7)
        rates = f"{per_second(slow[game])}, was {per_second(slow[released])}"
        table.add(f"{name}: frames a second, slowed 4 ×", rates, "aim for 50")


def stillness(rig, ratio):
    def paintings_in_two_seconds():
        player.wait(1)
        before = player.page.evaluate("probe.flips")
        player.wait(2)
        return player.page.evaluate("probe.flips") - before

    with rig.player(ratio) as player:
        # The posters move until they have been left alone for 4.5 s.
        player.wait(4.5)
        paintings = paintings_in_two_seconds()
        follow(player, "candy-manor")
        player.tap("Menu")
        paintings += paintings_in_two_seconds()
    table.add("Painting in 2 s on the settled hub and 2 s in a menu", paintings, "none", paintings == 0)


def opening(rig, ratio):
    # Smooth art is painted at ratio 2 on any denser screen, so the ratios take turns at the puzzles.
    puzzles = PUZZLES[options.ratios.index(ratio) :: len(options.ratios)]
    before, longest = floor_frames(rig), {}
    with rig.player(ratio) as player:
        for name, frame in tours.openings(player, (puzzles + CHAPTERS)[:: options.every]):
            if isinstance(frame, AssertionError):
                print(frame, file=sys.stderr)
                table.add(f"Opening {name}", "could not be opened", met=False)
            else:
                longest[name] = frame.work
    floor = floor_of(before + floor_frames(rig), "the openings")
    typical = statistics.median(longest.values())
    table.add("Longest frame on opening something: the median", f"{typical:.0f} ms, of {len(longest)}")
    for place, name in enumerate(sorted(longest, key=longest.get, reverse=True)[: options.slowest], 1):
        table.compare(f"Slowest to open, {place}, against the floor's", longest[name], floor, 30, f", {name}")


def memory(rig, ratio):
    sizes = []
    with rig.player(ratio) as player:
        for round_ in range(10):
            tours.play_and_resize(player, round_)
            sizes.append(megabytes(player.page))
    in_use, reach, reserved, script, bitmaps = zip(sizes[0], sizes[-1], strict=True)
    total = [sum(pair) for pair in zip(reserved, bitmaps, strict=True)]
    measure = "WebAssembly's memory and the bitmaps, after one round and after ten"
    table.add(measure, "{:.0f} → {:.0f} MB".format(*total), "no growth", total[1] <= total[0])
    table.add("Of that, bitmaps", "{:.1f} → {:.1f} MB".format(*bitmaps))
    table.add("Of that, allocated by Python", "{:.0f} → {:.0f} MB".format(*in_use))
    table.add("The furthest that the heap has reached", "{:.0f} → {:.0f} MB".format(*reach))
    table.add("JavaScript's heap", "{:.1f} → {:.1f} MB".format(*script))


def size(rig, _ratio):
    files = [file for file in rig.site("game").rglob("*") if file.is_file()]
    archive = sum(file.stat().st_size for file in files if file.suffix == ".apk")
    site = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    table.add("Game archive", f"{archive / 1e3:.0f} KB", "at most 900 KB", archive <= 900e3)
    table.add("Whole self-hosted site, gzipped", f"{site / 1e6:.2f} MB", "at most 7 MB", site <= 7e6)


MEASURES = {measure.__name__: measure for measure in (frames, opening, start, door, stillness, memory, size)}

parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
parser.add_argument("--ratios", nargs="+", type=int, default=[2, 3], help="the pixel ratios to measure at")
parser.add_argument("--scenes", nargs="+", default=[""], help="words in the names of scenes to play")
parser.add_argument("--plays", type=int, default=2, help="how often to play each of them")
parser.add_argument("--every", type=int, default=1, metavar="N", help="open every Nth puzzle and chapter")
parser.add_argument("--slowest", type=int, default=3, help="how many of the slowest openings to list")
parser.add_argument("--chromium", default=os.environ.get("CHROMIUM", "chromium"))
options = parser.parse_args()
table, began = Table(options.ratios), time.monotonic()
with open_rig(options.chromium) as rig:
    try:
        for table.ratio in options.ratios:
            for name in options.only:
                MEASURES[name](rig, table.ratio)
    finally:
        print(f"Chromium {rig.browser.version}, {(time.monotonic() - began) / 60:.0f} minutes\n\n{table}")
sys.exit(not table.all_met)
