#!/usr/bin/env python3
"""Runs every speed comparison, and prints the tables of docs/performance.md.

It needs Linux, valgrind, GNU time and, for cubiomes, libclang-dev. Name parts to run only those.
"""

import argparse
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MANSION = str(ROOT / "target" / "release" / "mansion")
ROUNDS = 9
FIRST_RELEASE = "b5ba06a"
TALLY = "report --no-images --mansions"
RAW = "report --no-images --raw --mansions"


def run(command: list[str]) -> str:
    """Runs a command in an empty folder, and gives what it wrote to standard error."""
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            command,
            cwd=folder,
            check=True,
            text=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        ).stderr


def mansion(line: str, threads: int = 1) -> list[str]:
    return [MANSION, *line.split(), "--threads", str(threads)]


def instructions(line: str, binary: str = MANSION) -> int:
    said = run(["valgrind", "--tool=callgrind", binary, *mansion(line)[1:]])
    return int(re.findall(r"Collected : (\d+)", said)[0])


def timed_rounds(*commands: list[str]) -> list[list[float]]:
    """The time of each command in each round. A shared machine drifts, so compare within one."""

    def seconds(command: list[str]) -> float:
        start = time.perf_counter()
        run(command)
        return time.perf_counter() - start

    return [[seconds(command) for command in commands] for _ in range(ROUNDS)]


def compared(pairs: list[list[float]]) -> list[str]:
    """Cells for the two times and their ratio in the median round, and for the ratio's range."""
    pairs = sorted(pairs, key=lambda pair: pair[0] / pair[1])
    ratios = [f"{first / second:.2f}" for first, second in pairs]
    middle = len(pairs) // 2
    times = [f"{seconds:.3f} s" for seconds in pairs[middle]]
    return [*times, ratios[middle], f"{ratios[0]} to {ratios[-1]}"]


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def counts() -> None:
    """Each count is the difference between two sizes of a job, which leaves out its start."""
    old = "search lava --mc 1.16.1"
    header("work", "instructions", "in 0.1.0", "ratio")
    for line, small, large in (
        (TALLY, 100_000, 300_000),
        ("search lava>=4 --families", 100_000, 300_000),
        ("search secret>=12 --families", 100_000, 300_000),
        ("search evoker>=12 --families", 100_000, 300_000),
        ("search lava --limit", 100, 600),
        (f"{old} --families", 100, 600),
    ):
        now, then = (
            (instructions(f"{line} {large}", binary) - instructions(f"{line} {small}", binary))
            / (large - small)
            for binary in (MANSION, first_release())
        )
        row(f"`{line}`, for each", f"{now:,.0f}", f"{then:,.0f}", f"{now / then:.2f}")
    header("command", "instructions")
    for line in (
        f"{old} --limit 60",
        "odds lava",
        "search lava>=4 --families 1",
        "search lava>=4 --families 5000",
        "search secret>=12 --families 5000",
    ):
        row(f"`{line}`", f"{instructions(line):,}")


def threads() -> None:
    header("command", "1 thread", "2 threads", "ratio", "range")
    for line in (
        f"{TALLY} 20000000",
        "locate 1234 --radius 1500000 --format csv",
        "search lava --limit 10000",
        "search secret>=12 --families 10000000",
    ):
        row(f"`{line}`", *compared(timed_rounds(mansion(line, 1), mansion(line, 2))))


def pictures() -> None:
    header("threads", "the report's pictures", "3,000,000 mansions", "ratio", "range")
    for count in (1, 2):
        lines = ("report", f"{TALLY} 100000", f"{TALLY} 3100000")
        rounds = timed_rounds(*(mansion(line, count) for line in lines))
        row(str(count), *compared([[drawn - base, more - base] for drawn, base, more in rounds]))


def first_release() -> str:
    """The binary of 0.1.0, which is built from the history once."""
    source = ROOT / "target" / "first-release"
    binary = source / "target" / "release" / "mansion"
    if not binary.exists():
        source.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=source, check=True)
    return str(binary)


def report() -> None:
    header("threads", "`report`", "the same in 0.1.0", "ratio", "range")
    for count in (1, 2):
        ours = mansion("report", count)
        row(str(count), *compared(timed_rounds(ours, [first_release(), *ours[1:]])))
    now, then = instructions("report"), instructions("report", first_release())
    row("1, in instructions", f"{now:,}", f"{then:,}", f"{now / then:.2f}", "")


def seconds_and_memory(command: list[str]) -> tuple[str, str]:
    seconds, kilobytes = run(["time", "--format=%e %M", *command]).split()[-2:]
    return f"{seconds} s", f"{int(kilobytes) / 1024:.0f} MB"


def growth() -> None:
    def cost(line: str) -> str:
        return ", ".join(seconds_and_memory(mansion(line, 2)))

    header("job, on 2 threads", "once", "10 times", "100 times")
    for name, line, sizes in (
        ("`report`, 1,000,000 mansions", TALLY, (10**6, 10**7, 10**8)),
        ("`report --raw`, 10,000 mansions", RAW, (10**4, 10**5, 10**6)),
        (
            "`locate --all`, 100,000 attempts",
            "locate 1234 --all --format csv --count",
            (10**5, 10**6, 10**7),
        ),
        ("`search lava`, 1,000 hits", "search lava --limit", (10**3, 10**4, 10**5)),
    ):
        row(name, *(cost(f"{line} {size}") for size in sizes))
    with tempfile.TemporaryDirectory() as folder:
        lists = [Path(folder, f"{size}.txt") for size in (10**5, 10**6, 10**7)]
        for path in lists:
            path.write_text("\n".join(map(str, range(int(path.stem)))))
        costs = [cost(f"search lava --seeds {path}") for path in lists]
    row("`search lava --seeds`, 100,000 lines", *costs)
    row("`report --exact`", cost("report --exact"), "", "")


def cargo_bench(*arguments: str) -> Callable[[], None]:
    def part() -> None:
        print(flush=True)
        subprocess.run(["cargo", "bench", "--quiet", *arguments], cwd=ROOT, check=True)

    return part


def saves() -> None:
    """The library's benchmark writes the two saves, which the command then checks."""
    cargo_bench("--bench", "saves")()
    folders = (ROOT / "target" / "tmp" / "saves" / files for files in ("1000", "10"))
    large, small = ([*mansion("check"), str(folder)] for folder in folders)
    header("command", "1,000 region files", "10", "ratio", "range", "memory with 1,000")
    row("`check SAVE`", *compared(timed_rounds(large, small)), seconds_and_memory(large)[1])


def guess() -> None:
    cargo_bench("--bench", "guess")()
    header("`guess` on the entrance alone", "time", "memory")
    with tempfile.TemporaryDirectory() as folder:
        sketch = Path(folder, "entrance.txt")
        sketch.write_text("EE\nEE\n")
        for edition in ("java", "bedrock"):
            row(edition, *seconds_and_memory([*mansion(f"guess --edition {edition}"), str(sketch)]))


def page() -> None:
    npm = ["npm", "--prefix", "crates/mansion-web/page", "--silent"]
    for arguments in (["ci", "--ignore-scripts"], ["run", "benchmark"]):
        subprocess.run([*npm, *arguments], cwd=ROOT, check=True)


PARTS: dict[str, Callable[[], None]] = {
    "counts": counts,
    "plans": cargo_bench("--bench", "plans"),
    "loot": cargo_bench("--bench", "loot"),
    "peers": cargo_bench("--manifest-path", "scripts/peers/Cargo.toml"),
    "biomes": cargo_bench("--bench", "verdict", "--", "biome_map"),
    "search": cargo_bench("--bench", "search"),
    "saves": saves,
    "guess": guess,
    "page": page,
    "threads": threads,
    "pictures": pictures,
    "report": report,
    "growth": growth,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names: list[str] = parser.parse_args().parts or list(PARTS)
    for name in names:
        if name not in PARTS:
            parser.error(f"there is no part {name!r}: choose from {', '.join(PARTS)}")
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    for name in names:
        PARTS[name]()


if __name__ == "__main__":
    main()
