"""Whether what `tilewright-cli detect` found agrees with an author's marks.

A terrain is {(column, row): blob mask}; see marks.py.
"""
from marks import blob_of_corners, tidy_blob

FILL = 255
# Two corners that touch diagonally: few sets have them, and others are built from quarters.
DIAGONALS = {95, 175}


def found_tiles(terrain):
    shape = blob_of_corners if terrain["match"] == "corner" else int
    return {(tile["col"], tile["row"]): shape(tile["mask"]) for tile in terrain["tiles"] if tile["mask"]}


def is_corner_set(tiles):
    return all(blob_of_corners(mask) == mask for mask in tiles.values())


def inside_out(tiles):
    return {place: blob_of_corners(~mask) for place, mask in tiles.items() if mask != FILL}


def ways_to_read(marked, found):
    """A corner set is right either way round, and an edge set's marks say nothing of corners."""
    yield marked, found
    if is_corner_set(marked):
        yield inside_out(marked), found
    if max(marked.values()) < 16:
        yield marked, {place: mask & 15 for place, mask in found.items()}
    elif max(found.values()) < 16:
        yield marked, {place: tidy_blob(mask | 240) for place, mask in found.items()}


def faults(marked, found, picture):
    """How many marked shapes lack a tile that is marked so, and how many tiles contradict the marks.

    `picture` gives a place's pixels, since a copy of a marked tile is as good as the tile.
    """
    counts = []
    for wanted, given in ways_to_read(marked, found):
        right = {(picture(place), mask) for place, mask in wanted.items()}
        shown = {mask for place, mask in given.items() if (picture(place), mask) in right}
        missing = set(wanted.values()) - shown - DIAGONALS - ({FILL} & set(given.values()))
        counts.append(len(missing) + sum(
            place in marked and (picture(place), mask) not in right and (place in wanted or mask != FILL)
            for place, mask in given.items()))
    return min(counts)


def overlaps(marked, found):
    return sum(place in marked for place, mask in found.items() if mask != FILL) >= 4
