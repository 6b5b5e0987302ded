#!/usr/bin/python3 -B
"""Runs `tilewright-cli detect` on a set of sources.json, with no hints, and counts what is right."""
import argparse
import collections
import functools
import json
import statistics
import subprocess

import corpus
import judging


def detect(program, source):
    return json.loads(subprocess.run([program, "detect", source.path], stdout=subprocess.PIPE, check=True).stdout)


def verdicts(source, answer):
    """One for each marked terrain."""
    if (answer["tile_size"], answer["margin"], answer["spacing"]) != source.grid:
        return ["on a wrong grid"] * len(source.marked)
    tiles = source.tiles()

    @functools.cache
    def picture(place):
        return tiles[place[1]:place[1] + 1, place[0]:place[0] + 1].tobytes()

    def least_faults(marked, kind):
        return min((judging.faults(marked, judging.found_tiles(found), picture) for found in answer[kind]), default=99)

    def verdict(marked):
        faults = least_faults(marked, "terrains")
        return ("right" if faults == 0 else "right but doubtful" if least_faults(marked, "doubtful") == 0
                else "one or two tiles off" if faults <= 2 else "missed")

    return [verdict(marked) for marked in source.marked]


def clean_verdict(source, answer):
    first = (answer["candidates"] or [{}])[0]
    return "right" if (first.get("layout"), first.get("tile_size")) == (source.entry["layout"], source.grid.tile_size) else "missed"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=list(json.loads(corpus.SOURCES.read_text("utf-8"))))
    parser.add_argument("cache", help="a folder outside the project for the downloads")
    parser.add_argument("--program", default="build/bin/tilewright-cli")
    arguments = parser.parse_args()
    by_artist, sure = collections.defaultdict(list), 0
    for source in corpus.sources(arguments.set, arguments.cache):
        if source.marked or "layout" in source.entry:
            answer = detect(arguments.program, source)
            results = [clean_verdict(source, answer)] if "layout" in source.entry else verdicts(source, answer)
            by_artist[source.artist] += results
            sure += len(answer["terrains"])
            print(f"{results.count('right')} of {len(results)}: {source.entry['repo']} {source.entry['image']}")
    counts = collections.Counter(result for results in by_artist.values() for result in results)
    for result, count in counts.most_common():
        print(f"{result}: {count} of {counts.total()} ({count / counts.total():.0%})")
    mean = statistics.mean(results.count("right") / len(results) for results in by_artist.values())
    print(f"right, as the mean of {len(by_artist)} artists: {mean:.0%}\nsure terrains, marked or not: {sure}")


if __name__ == "__main__":
    main()
