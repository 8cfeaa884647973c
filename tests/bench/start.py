#!/usr/bin/env python3
"""start.py PARLOUR BENCH-HISTORY [RUNS]: start-up time, memory and idle CPU, beside GCompris.

Each program is watched from outside, on an X server whose screen is a file. It has started when the
screen looks as it will once it has come to rest. Run it in a network namespace of its own.
"""
import mmap
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1280, 800
IDLE_SECONDS = 3
GCOMPRIS_SETTINGS = f"""[%General]
enableAutomaticDownloads=false
fullscreen=false
previousWidth={WIDTH}
previousHeight={HEIGHT}
[Internal]
exeCount=5
lastGCVersionRan=30100
"""

Sample = list[bytes]


class Figures(NamedTuple):
    seconds: float
    mebibytes: float
    idle_percent: float


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env={**os.environ, **environment}, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def screen() -> Iterator[tuple[str, Callable[[], Sample]]]:
    """A display's name, and a function that reads a thousand of its pixels."""
    with tempfile.TemporaryDirectory() as folder, running(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-br", "-nocursor",
             "-noreset", "-nolisten", "tcp", "-fbdir", folder], {}) as server:
        assert server.stdout
        display = ":" + server.stdout.readline().decode().strip()
        with open(f"{folder}/Xvfb_screen0", "rb") as file:
            pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", pixels)
        first, stride = header[0] + 12 * header[19], header[12]
        places = [first + y * stride + x * 4
                  for y in range(16, HEIGHT, 32) for x in range(16, WIDTH, 32)]
        yield display, lambda: [pixels[place:place + 3] for place in places]


def alike(one: bytes, other: bytes) -> bool:
    return one == other or all(abs(a - b) <= 12 for a, b in zip(one, other))


def shows(sample: Sample, goal: Sample) -> bool:
    """Whether nine tenths of the goal are there, not counting a plain background."""
    ground = statistics.mode(goal)
    places = [place for place, colour in enumerate(goal) if not alike(colour, ground)]
    if not 0 < len(places) < len(goal) / 2:
        places = list(range(len(goal)))
    return sum(alike(sample[place], goal[place]) for place in places) >= 0.9 * len(places)


def cpu_seconds(pid: int) -> float:
    return sum(int(file.read_text().split()[0])
               for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def measure(command: list[str], home: str) -> Figures:
    with screen() as (display, look):
        began = changed = time.monotonic()
        frames = [(0.0, steady := look())]
        with running(command, {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "HOME": home,
                               "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8"}) as app:
            while len(set(steady)) < 4 or time.monotonic() < changed + 4:
                time.sleep(0.01)
                now, sample = time.monotonic(), look()
                if app.poll() is not None or now > began + 60:
                    sys.exit(f"{command[0]} showed no steady screen.")
                if sample != frames[-1][1]:
                    frames.append((now - began, sample))
                    if not shows(steady, sample):
                        steady, changed = sample, now
            busy = cpu_seconds(app.pid)
            time.sleep(IDLE_SECONDS)
            status = Path(f"/proc/{app.pid}/status").read_text()
            return Figures(next(when for when, sample in frames if shows(sample, frames[-1][1])),
                           int(status.split("VmHWM:")[1].split()[0]) / 1024,
                           100 * (cpu_seconds(app.pid) - busy) / IDLE_SECONDS)


def main(parlour: str, filler: str, runs: str = "3") -> None:
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, ".config/gcompris/gcompris-qt.conf")
        settings.parent.mkdir(parents=True)
        settings.write_text(GCOMPRIS_SETTINGS)
        subprocess.run([filler, f"{home}/full"], check=True)
        ours = [parlour, "--size", f"{WIDTH}x{HEIGHT}"]
        theirs = ["/usr/games/gcompris-qt", "--window", "--opengl-renderer"]
        cases = {
            "GCompris, menu": theirs,
            "GCompris, memory": [*theirs, "--launch", "memory"],
            "Parlour, home": ours,
            "Parlour, Memory's cards": [*ours, "--game", "memory"],
            "Parlour, first start ever": ours,
            "Parlour, 100,000 matches": [*ours, "--data-dir", f"{home}/full"],
        }
        found: dict[str, list[Figures]] = {name: [] for name in cases}
        # In turns, so that a slow minute is slow for all. The first round only warms the caches.
        for _ in range(int(runs) + 1):
            for name, command in cases.items():
                with tempfile.TemporaryDirectory() as new:
                    found[name].append(measure(command, new if "first" in name else home))

    print(f"Median of {runs} starts")
    for name, figures in found.items():
        middle = Figures(*map(statistics.median, zip(*figures[1:])))
        print(f"{name:27}{middle.seconds:5.2f} s{middle.mebibytes:5.0f} MiB"
              f"{middle.idle_percent:6.2f}% CPU when idle")


if __name__ == "__main__":
    main(*sys.argv[1:])
