#!/usr/bin/python3 -B
"""Fits the atlas finder's networks to the tuning sources, and rewrites finder_weights.json.

Each network's measures need those before it, so the sampling program is rebuilt after each.
"""
import argparse
import collections
import json
import pathlib
import subprocess
import tempfile
import zlib

import numpy

import corpus
import network
import synthesis

WEIGHTS = pathlib.Path(__file__).parents[2] / "resources/layouts/finder_weights.json"
MADE_UP_ATLASES = 400
NETS = {
    "shape": {"widths": [96, 64, 48], "steps": 4500, "dropout": 0.1, "decay": 1.0},
    "piece": {"widths": [32, 32, 1], "steps": 9000, "dropout": 0.05, "decay": 0.3},
    "seed": {"widths": [32, 32, 1], "steps": 4000, "dropout": 0.1, "decay": 0.5},
    "terrain": {"widths": [64, 32, 1], "steps": 1800, "dropout": 0.2, "decay": 2.0},
}


class Half:
    """The atlases of half the artists, and those made up from them, as jobs for the program."""

    def __init__(self, atlases, folder, seed):
        made_up = synthesis.Synthesis(atlases, seed)
        counts = collections.Counter(atlas.artist for atlas in atlases for _ in atlas.terrains)
        self.atlases = atlases + [made_up.atlas() for _ in range(MADE_UP_ATLASES)]
        # An artist with many terrains must not outweigh the others.
        self.weights = numpy.array([min(1, (8 / max(1, counts[atlas.artist])) ** 0.5) if atlas.is_real else 0.4
                                    for atlas in self.atlases])
        self.jobs = ""
        for index, atlas in enumerate(self.atlases):
            path = f"{folder}/{seed}-{index}.png"
            atlas.save(path)
            self.jobs += json.dumps({
                "image": path, "tile_size": atlas.tiles.shape[2], "real": atlas.is_real,
                "terrains": [[[*place, mask] for place, mask in terrain.items()] for terrain in atlas.terrains],
                "unsure": [[*place, 0] for place in sorted(atlas.unsure)]}) + "\n"


class Fitter:
    def __init__(self, build):
        self.build, self.nets, self.strangers = pathlib.Path(build), {}, ({}, {})

    def install(self, **nets):
        lines = [f'"{name}":' + json.dumps([layer.astype(float).round(3).tolist() for layer in layers],
                                           separators=(",", ":")) for name, layers in (self.nets | nets).items()]
        WEIGHTS.write_text("{" + ",\n".join(lines) + "}\n")
        self.rebuild()

    def rebuild(self):
        subprocess.run(["cmake", "--build", self.build, "--target", "tilewright-samples"], check=True)

    def samples(self, name, half):
        """Rows of: their length, the atlas, the label, the weight, and then the measures."""
        output = subprocess.run([self.build / "bin/tilewright-samples", name], input=half.jobs.encode(),
                                stdout=subprocess.PIPE, check=True).stdout
        numbers = numpy.frombuffer(output, "f4")
        rows = numbers.reshape(-1, int(numbers[0]))
        return rows[:, 4:], rows[:, 2], rows[:, 3] * half.weights[rows[:, 1].astype(int)]

    def fit(self, name, parts):
        print("Fitting", name, "to", sum(len(part[0]) for part in parts), "samples", flush=True)
        return network.fit(*map(numpy.concatenate, zip(*parts)), **NETS[name])

    def fit_stage(self, name, halves):
        """Later networks must learn how far to trust the earlier ones on art that is new to them. So
        each half's samples are taken with networks that were fitted to the other half."""
        parts = []
        for half, strangers in zip(halves, self.strangers):
            self.install(**strangers)
            parts.append(self.samples(name, half))
        self.nets[name] = self.fit(name, parts)
        if name in ("shape", "piece"):
            for strangers, part in zip(self.strangers, reversed(parts)):
                strangers[name] = self.fit(name, [part])


def halves_of(sources, folder):
    atlases = [synthesis.atlas_of(source) for source in sources]
    return [Half([atlas for atlas in atlases if zlib.crc32(atlas.artist.encode()) % 2 == side], folder, side)
            for side in (0, 1)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", help="a folder outside the project for the downloads")
    parser.add_argument("--build", default="build", help="the build folder")
    arguments = parser.parse_args()
    fitter = Fitter(arguments.build)
    with tempfile.TemporaryDirectory() as folder:
        halves = halves_of(corpus.sources("tuning", arguments.cache), folder)
        # A second round learns from the mistakes of the first.
        for name in "shape", "piece", "piece", "seed", "terrain", "terrain":
            fitter.fit_stage(name, halves)
    fitter.install()


if __name__ == "__main__":
    main()
