#!/usr/bin/env python3
"""Kills searches at random moments, resumes them, and compares their results with unbroken runs.

Besides `kill -9`, some runs get Ctrl-C, and some are frozen for a second first, so that a
checkpoint from the middle of the search is on the disk even though the search is short.
"""

import argparse
import itertools
import json
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

SEARCHES = [
    "secret --start -100 --per-family 2 --limit 1500",
    "lava --seeds list.csv --radius 3000",
    "vex-trim --show evoker --limit 300",
    "lava --mc 1.16.5 --tries 256 --limit 100",
    "lava --shard 2/3 --families 30000",
    "secret --near spawn --limit 10",
    "mansion --at-least 2 --radius 1000 --limit 20",
    "lava --most secret --families 30000",
    "--fewest cells --seeds list.csv --as-families --radius 4000",
    "lava --seeds list.csv --as-families --per-family 3 --limit 300",
    "lava --edition bedrock --limit 50",
]
FORMATS = ["text", "csv", "json"]
STOPS_IN_A_ROW = 6
# Before it listens for Ctrl-C, a program dies of it.
AFTER_CTRL_C = {0, 130, -signal.SIGINT}


class Trial:
    """One search in one format, with the results and the duration of its unbroken run."""

    def __init__(self, mansion: Path, folder: Path, words: str) -> None:
        self.command = [str(mansion), "search", *words.split(), "--threads", "1"]
        self.folder, self.hits, self.checkpoint = folder, folder / "hits", folder / "checkpoint"
        started = time.monotonic()
        self.whole = subprocess.check_output(self.command, cwd=folder, stderr=subprocess.DEVNULL)
        self.seconds = time.monotonic() - started
        if self.whole.count(b"\n") < 3:
            raise ValueError(f"too few hits to compare: {words}")

    def start(self) -> subprocess.Popen[str]:
        command = [*self.command, "--out", str(self.hits), "--checkpoint", str(self.checkpoint)]
        return subprocess.Popen(command, cwd=self.folder, stderr=subprocess.PIPE, text=True)

    def status(self, search: subprocess.Popen[str], allowed: set[int]) -> int:
        said = search.communicate()[1]
        if search.returncode not in allowed:
            raise ValueError(f"{' '.join(self.command)} gave status {search.returncode}:\n{said}")
        return search.returncode

    def stop_once(self, chance: random.Random, counts: Counter[str]) -> None:
        search = self.start()
        time.sleep(chance.uniform(0, self.seconds / 2))
        if chance.random() < 0.15:
            search.send_signal(signal.SIGINT)
            counts["presses of Ctrl-C"] += self.status(search, AFTER_CTRL_C) != 0
            return
        if chance.random() < 0.1:
            search.send_signal(signal.SIGSTOP)
            time.sleep(1)
            search.send_signal(signal.SIGCONT)
            time.sleep(chance.uniform(0, 0.05))
        search.kill()
        if self.status(search, {0, -signal.SIGKILL}) != 0:
            counts["kills"] += 1
            if self.checkpoint.exists():
                saved = json.loads(self.checkpoint.read_bytes())
                counts["kills after saved progress"] += saved["cursor"]["done"] > 0
                is_ahead = self.hits.stat().st_size > saved["results"]["bytes"]
                counts["kills with unsaved results"] += is_ahead

    def run(self, chance: random.Random, counts: Counter[str]) -> None:
        self.hits.unlink(missing_ok=True)
        self.checkpoint.unlink(missing_ok=True)
        for _ in range(STOPS_IN_A_ROW):
            self.stop_once(chance, counts)
        self.status(self.start(), {0})
        if self.hits.read_bytes() != self.whole:
            raise ValueError(f"{' '.join(self.command)} gave other results when it was resumed")
        counts["searches equal to the unbroken run"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mansion", type=Path, help="the path of the program")
    parser.add_argument("--kills", type=int, default=30, help="stop after this many")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    arguments = parser.parse_args()
    print(f"--seed {arguments.seed}", flush=True)
    chance = random.Random(arguments.seed)
    searches = [f"{words} --format {name}" for words in SEARCHES for name in FORMATS]
    chance.shuffle(searches)
    counts = Counter[str]()
    trials: dict[str, Trial] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = (f"{row},{chance.getrandbits(64) - (1 << 63)}\n" for row in range(10_000))
        (folder / "list.csv").write_text("row,seed\n" + "".join(rows), encoding="utf-8")
        for words in itertools.cycle(searches):
            if counts["kills"] >= arguments.kills:
                break
            if words not in trials:
                trials[words] = Trial(arguments.mansion.resolve(), folder, words)
            trials[words].run(chance, counts)
    for what, count in sorted(counts.items()):
        print(f"{count:6,} {what}")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
