#!/usr/bin/env python3
"""Merges the hits of a search's shards into FOLDER/merged.hits, as text or as CSV.

The hits of a search of families come out in the order of the unsplit search. Those of a list come
shard by shard. Of a search for a record, only the unsplit search's records are kept, in its order.
It can be run while the shards are still going, and warns if one lags behind.
"""

import argparse
import heapq
import itertools
import json
import math
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

FAMILIES = {"java": 1 << 48, "bedrock": 1 << 32}


def whole_lines(path: Path) -> Iterator[str]:
    """The lines of a results file, without a last one that is still being written."""
    with path.open(encoding="utf-8") as file:
        yield from (line for line in file if line.endswith("\n"))


def is_header(line: str) -> bool:
    return line.startswith("seed,")


def checkpoint_of(results: Path) -> Any:
    return json.loads(results.with_suffix(".checkpoint").read_text(encoding="utf-8"))


def progress(results: Path) -> int:
    """How far into the whole search a shard has come."""
    return int(checkpoint_of(results)["cursor"]["done"]) if results.exists() else 0


def hits_in(results: Path) -> Iterator[str]:
    return itertools.filterfalse(is_header, whole_lines(results))


def in_family_order(files: list[Path], search: dict[str, str]) -> Iterator[str]:
    families = FAMILIES[search.get("edition", "java")]

    def place(line: str) -> tuple[int, int]:
        member, family = divmod(int(line.split(",")[0]) % (1 << 64), families)
        return (family - int(search["start"])) % families, member

    return heapq.merge(*map(hits_in, files), key=place)


def records(files: list[Path], goal: str) -> Iterator[str]:
    """The shards' records that also beat all of the other shards' earlier ones.

    A checkpoint has the place and score of each hit that it has saved, which plain seeds lack.
    """
    sign = 1 if goal.startswith("most") else -1
    found = []
    for file in files:
        for record, line in zip(checkpoint_of(file).get("records", []), hits_in(file)):
            cursor = record["cursor"]
            found.append((cursor["done"], cursor["members"], sign * cursor["record"], line))
    best = -math.inf
    for _, _, merit, line in sorted(found):
        if merit > best:
            best = merit
            yield line


def merged(files: list[Path]) -> Iterator[str]:
    search = checkpoint_of(files[0])["search"]
    if search["output"].startswith("json"):
        raise ValueError("JSON results can't be merged: search with --format text or csv")
    first_lines = (line for file in files for line in itertools.islice(whole_lines(file), 1))
    yield from itertools.islice(filter(is_header, first_lines), 1)
    if "goal" in search:
        yield from records(files, search["goal"])
    elif search["start"].isdigit():
        yield from in_family_order(files, search)
    else:
        yield from itertools.chain.from_iterable(map(hits_in, files))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("shards", type=int)
    arguments = parser.parse_args()
    folder, shards = arguments.folder, arguments.shards
    expected = [folder / f"{shard}-of-{shards}.hits" for shard in range(1, shards + 1)]
    files = [file for file in expected if file.exists()]
    if not files:
        raise ValueError(f"{folder} has no results of {shards} shards")
    done = [progress(file) for file in expected]
    draft, result = folder / "merged.hits.part", folder / "merged.hits"
    with draft.open("w", encoding="utf-8", newline="\n") as out:
        out.writelines(merged(files))
    draft.replace(result)
    print(f"merged {len(files)} of {shards} shards into {result}", file=sys.stderr)
    if min(done) < max(done):
        print(
            f"warning: shard {done.index(min(done)) + 1} has come only {min(done):,} families or "
            f"seeds into the search, and another {max(done):,}: hits in between may be missing",
            file=sys.stderr,
        )


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
