"""The terrains that authors marked in Tiled, Godot 3 and Godot 4 files.

Every family is read as part of a blob, as the finder does: a corner set is the shapes without
strips, a fence those without fill.
"""
import collections
import re
from xml.etree import ElementTree

# Labels are in the order of a mask's bits: N, E, S, W, NE, SE, SW, NW.
SIDES_OF_CORNER = {16: 3, 32: 6, 64: 12, 128: 9}
NINE_SLICE = {38, 110, 76, 55, 205, 19, 155, 137}
GODOT_BITS = ["top_side", "right_side", "bottom_side", "left_side", "top_right_corner",
              "bottom_right_corner", "bottom_left_corner", "top_left_corner"]

# `labels` maps (column, row) to eight colours, 0 for none. `match` is blob, corner or edge.
LabelSet = collections.namedtuple("LabelSet", "image grid match labels")
Grid = collections.namedtuple("Grid", "tile_size margin spacing")


def blob_of_corners(mask):
    blob = 0
    for corner, sides in SIDES_OF_CORNER.items():
        blob |= corner | sides if mask & corner else 0
    return blob


def tidy_blob(mask):
    return mask & 15 | sum(c for c, sides in SIDES_OF_CORNER.items() if mask & c and mask & sides == sides)


def match_of(tiles):
    sides, corners = (any(any(labels[part]) for labels in tiles.values()) for part in (slice(4), slice(4, 8)))
    return "blob" if sides and corners else "edge" if sides else "corner"


def tiled_sets(text):
    for tileset in ElementTree.fromstring(text).iter("tileset"):
        image, size = tileset.find("image"), tileset.get("tilewidth")
        if image is None or size != tileset.get("tileheight") or not image.get("width"):
            continue
        grid = Grid(int(size), int(tileset.get("margin", 0)), int(tileset.get("spacing", 0)))
        columns = int(tileset.get("columns", 0)) or (
            (int(image.get("width")) - grid.margin + grid.spacing) // (grid.tile_size + grid.spacing))
        sets = [{}]
        for tile in tileset.findall("tile[@terrain]"):
            nw, ne, sw, se = (int(colour or -1) + 1 for colour in tile.get("terrain").split(","))
            sets[0][int(tile.get("id"))] = [0, 0, 0, 0, ne, se, sw, nw]
        for wang_set in tileset.iter("wangset"):
            sets.append({})
            for tile in wang_set.findall("wangtile"):
                text = tile.get("wangid")
                colours = ([int(colour) for colour in text.split(",")] if "," in text
                           else [int(text, 16) >> 4 * place & 15 for place in range(8)])
                if not {"hflip", "vflip", "dflip"} & set(tile.attrib):
                    sets[-1][int(tile.get("tileid"))] = colours[0::2] + colours[1::2]
        for tiles in filter(None, sets):
            yield LabelSet(image.get("source"), grid, match_of(tiles),
                           {(index % columns, index // columns): labels for index, labels in tiles.items()})


def godot_sets(text):
    sections = re.split(r"^(?=\[(?:ext_resource|sub_resource|resource|node)\b)", text, flags=re.M)
    images = {re.search(r'\bid="?([^"\]]+)', section)[1]: re.search(r'path="([^"]*)', section)[1]
              for section in sections if section.startswith("[ext_resource")}
    for section in sections:
        values = dict(re.findall(r"^(\S+) = (.*)$", section, re.M))

        def numbers(key, default=()):
            found = re.findall(r"-?\d+(?:\.\d+)?", re.sub(r"(Vector|Rect)2i?", "", values.get(key, "")))
            return [int(float(number)) for number in found] or list(default)

        def image(key):
            reference = re.match(r'ExtResource\( ?"?([^" )]+)', values.get(key, ""))
            return reference and images.get(reference[1])

        yield from godot4_sets(values, numbers, image)
        yield from godot3_sets(values, numbers, image)


def godot4_sets(values, numbers, image):
    sizes = [numbers(key, default) for key, default in
             (("texture_region_size", (16, 16)), ("margins", (0, 0)), ("separation", (0, 0)))]
    if not image("texture") or any(len(set(pair)) != 1 for pair in sizes):
        return
    sets = collections.defaultdict(dict)
    for key, terrain_set in values.items():
        if tile := re.fullmatch(r"((\d+):(\d+)/0)/terrain_set", key):
            sets[terrain_set][int(tile[2]), int(tile[3])] = [
                int(values.get(f"{tile[1]}/terrains_peering_bit/{bit}", -1)) + 1 for bit in GODOT_BITS]
    for tiles in sets.values():
        yield LabelSet(image("texture"), Grid(*(pair[0] for pair in sizes)), match_of(tiles),
                       {place: labels for place, labels in tiles.items() if any(labels)})


def godot3_sets(values, numbers, image):
    for tile in (key.split("/")[0] for key in values if key.endswith("/autotile/bitmask_flags")):
        flags, (left, top, *_) = numbers(f"{tile}/autotile/bitmask_flags"), numbers(f"{tile}/region", (0, 0))
        width, height = numbers(f"{tile}/autotile/tile_size", (64, 64))
        spacing, = numbers(f"{tile}/autotile/spacing", (0,))
        step = width + spacing
        if not image(f"{tile}/texture") or width != height or not step or left % step != top % step:
            continue
        yield LabelSet(image(f"{tile}/texture"), Grid(width, left % step, spacing),
                       "corner" if numbers(f"{tile}/autotile/bitmask_mode", (0,)) == [0] else "blob",
                       {(left // step + column, top // step + row):
                        [int(bits >> bit & 1) for bit in (1, 5, 7, 3, 2, 8, 6, 0)]
                        for column, row, bits in zip(*[iter(flags)] * 3)})


def label_sets(path):
    text = path.read_text("utf-8", "replace")
    return tiled_sets(text) if path.suffix in (".tsx", ".tmx") else godot_sets(text)


def terrains_of(label_set):
    """For each colour beside each other one, {place: blob mask}, if it is enough to paint with."""
    part = {"blob": range(8), "edge": range(4), "corner": range(4, 8)}[label_set.match]
    shape = blob_of_corners if label_set.match == "corner" else tidy_blob
    colours = {place: {labels[bit] for bit in part} for place, labels in label_set.labels.items()}
    for pair in sorted({tuple(sorted(both)) for both in colours.values() if len(both) == 2}):
        readings = [{place: shape(sum(1 << bit for bit in part if labels[bit] == colour))
                     for place, labels in label_set.labels.items() if colours[place] <= set(pair)}
                    for colour in reversed(pair) if colour]
        tiles = max(({place: mask for place, mask in tiles.items() if mask} for tiles in readings),
                    key=lambda tiles: (len(set(tiles.values())), is_paintable(tiles)))
        if is_paintable(tiles):
            yield tiles


def is_paintable(tiles):
    masks = set(tiles.values())
    return NINE_SLICE <= masks or (max(masks, default=0) < 16 and {3, 6, 9, 12} <= masks and len(masks) >= 6)
