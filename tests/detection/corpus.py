"""The images that sources.json names, with their terrains. The art is other people's, so it is
downloaded into a cache and never kept in the project."""
import json
import pathlib
import urllib.parse
import urllib.request

import numpy
from PIL import Image

import marks

SOURCES = pathlib.Path(__file__).with_name("sources.json")


def tiles_of_text(text):
    """Reads "4,2: 38 110 76 / 55 . 205": a block's top left, and its masks row by row."""
    origin, rows = text.split(":")
    left, top = map(int, origin.split(","))
    return {(left + column, top + row): int(word) for row, line in enumerate(rows.split("/"))
            for column, word in enumerate(line.split()) if word != "."}


def border_of(tiles):
    return {place for place, mask in tiles.items() if mask != 255}


class Source:
    """One image. `marked` has its author's terrains, `labelled` the model-labelled ones."""

    def __init__(self, entry, cache):
        self.entry, self.cache = entry, pathlib.Path(cache)
        self.artist = entry.get("artist", entry["repo"].split("/")[0])
        self.grid = marks.Grid(*entry["grid"])
        self.path = self.file(entry["image"])
        self.labelled = [tiles_of_text(text) for text in entry.get("labelled", [])]
        # Tiles that may or may not be a terrain's, and that no fit learns from.
        self.unsure = {place for text in entry.get("unsure", []) for place in tiles_of_text(text)}
        self.marked = []
        for label_set in (found for name in entry.get("marks", []) for found in marks.label_sets(self.file(name))):
            if label_set.grid == self.grid and label_set.image.split("/")[-1] == self.path.name:
                for tiles in marks.terrains_of(label_set):
                    border = border_of(tiles)
                    if all(2 * len(border & border_of(other)) <= len(border) for other in self.marked):
                        self.marked.append(tiles)
        # Marks that look wrong when they are painted.
        self.marked = [tiles for index, tiles in enumerate(self.marked) if index not in entry.get("left_out", [])]

    def file(self, name):
        name = "/".join((self.entry["repo"], self.entry["commit"], name))
        path = self.cache / name
        if not path.exists():
            with urllib.request.urlopen("https://raw.githubusercontent.com/" + urllib.parse.quote(name)) as reply:
                content = reply.read()
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return path

    def tiles(self):
        """RGBA pixels by [row, column, y, x], without gutters or a magenta key."""
        pixels = numpy.array(Image.open(self.path).convert("RGBA"))
        if pixels[..., 3].min() == 255:
            pixels[(pixels == (255, 0, 255, 255)).all(-1)] = 0
        pixels[pixels[..., 3] == 0] = 0
        size, margin, spacing = self.grid
        return numpy.lib.stride_tricks.sliding_window_view(pixels[margin:, margin:], (size, size, 4))[
            ::size + spacing, ::size + spacing, 0]


def sources(use, cache):
    return [Source(entry, cache) for entry in json.loads(SOURCES.read_text("utf-8"))[use]]
