"""Atlases to fit on: the real ones, and made-up ones in which real terrains are turned, recoloured,
laid on other ground, made faint or hollow, and rearranged among other art."""
import collections
import dataclasses

import numpy
from PIL import Image

from marks import blob_of_corners, tidy_blob

SIDE = 16
# Each quarter's pixels, and its vertical, horizontal and diagonal bits.
HALVES = slice(SIDE // 2), slice(SIDE // 2, SIDE)
QUARTERS = [((HALVES[0], HALVES[0]), 1, 8, 128), ((HALVES[0], HALVES[1]), 1, 2, 16),
            ((HALVES[1], HALVES[0]), 4, 8, 64), ((HALVES[1], HALVES[1]), 4, 2, 32)]
BLOB = sorted({tidy_blob(mask) for mask in range(256)})


@dataclasses.dataclass
class Atlas:
    artist: str
    tiles: numpy.ndarray
    terrains: list
    unsure: set = dataclasses.field(default_factory=set)
    is_real: bool = True

    def save(self, path):
        rows, columns, side = self.tiles.shape[:3]
        pixels = self.tiles.transpose(0, 2, 1, 3, 4).reshape(rows * side, columns * side, 4)
        Image.fromarray(numpy.ascontiguousarray(pixels)).save(path, compress_level=0)


def atlas_of(source):
    """A model-labelled terrain replaces the marks that it overlaps, which it completes."""
    terrains = source.labelled + [
        tiles for tiles in source.marked
        if all(sum(mask != 255 and place in other for place, mask in tiles.items()) < 4 for other in source.labelled)]
    tiles = source.tiles()
    rows, columns = tiles.shape[:2]
    terrains = [{(x, y): mask for (x, y), mask in terrain.items()
                 if x < columns and y < rows and tiles[y, x, ..., 3].any()} for terrain in terrains]
    return Atlas(source.artist, tiles, [terrain for terrain in terrains if len(terrain) > 4], source.unsure)


def shrunk(tile):
    return numpy.array(Image.fromarray(numpy.ascontiguousarray(tile)).resize((SIDE, SIDE), Image.NEAREST))


def swapped(mask, *pairs):
    for a, b in pairs:
        mask ^= (a | b) if bool(mask & a) != bool(mask & b) else 0
    return mask


def mirrored(mask):
    return swapped(mask, (2, 8), (16, 128), (32, 64))


def transposed(mask):
    return swapped(mask, (1, 8), (2, 4), (16, 64))


def quarter_state(mask, bits):
    return tuple(bool(mask & bit) for bit in bits)


class Synthesis:
    def __init__(self, atlases, seed):
        self.random = numpy.random.default_rng(seed)
        self.props = [atlas.tiles for atlas in atlases if not atlas.terrains and atlas.tiles.shape[2] == SIDE]
        self.art, self.orders = collections.defaultdict(list), collections.defaultdict(list)
        for atlas in atlases:
            for terrain in atlas.terrains:
                art = {mask: shrunk(atlas.tiles[y, x]) for (x, y), mask in reversed(terrain.items())}
                self.art[atlas.artist].append(art)
                if numpy.ptp(list(terrain), axis=0).max() < 12:
                    self.orders[atlas.artist].append(terrain)
        self.grounds = [art[255] for arts in self.art.values() for art in arts[:6]
                        if 255 in art and art[255][..., 3].min() == 255]

    def chance(self, share):
        return self.random.random() < share

    def pick(self, choices):
        return choices[self.random.integers(len(choices))]

    def pick_by_artist(self, by_artist):
        return self.pick(self.pick(list(by_artist.values())))

    def turned(self, art):
        for share in 0.2, 0.5, 0.2:
            if self.chance(share):
                art = ({mirrored(mask): tile[:, ::-1] for mask, tile in art.items()} if share == 0.5 else
                       {transposed(mask): tile.transpose(1, 0, 2) for mask, tile in art.items()})
        return art

    def recolouring(self):
        order, gain = self.random.permutation(3), self.random.uniform(0.5, 1.2, 3)
        lift = self.random.uniform(0, 40)

        def recoloured(tile):
            return numpy.dstack([(tile[..., order] * gain + lift).clip(0, 255), tile[..., 3]]).astype("u1")
        return recoloured

    def composed(self, art):
        """Every shape from quarters, if each border keeps to its half of the tile."""
        quarters = {(index, quarter_state(mask, bits)): tile[box]
                    for mask, tile in art.items() for index, (box, *bits) in enumerate(QUARTERS)}
        strays = [numpy.abs(tile[box].astype(int) - art[255][box]).mean() for mask, tile in art.items()
                  for box, *bits in QUARTERS if 255 in art and all(quarter_state(mask, bits))]
        sides = [(art[mask][box][..., 3] > 0).mean() for mask, (box, *_) in zip((38, 76, 19, 137), QUARTERS[::-1])
                 if mask in art]
        if len(quarters) < 20 or max(strays, default=0 if len(art) < 9 else 99) > 7 or min(sides, default=0) < 0.9:
            return art
        whole = {mask: numpy.zeros((SIDE, SIDE, 4), "u1") for mask in BLOB}
        for mask, tile in whole.items():
            for index, (box, *bits) in enumerate(QUARTERS):
                tile[box] = quarters[index, quarter_state(mask, bits)]
        return whole | art

    def restyled(self, art, ground):
        recoloured = self.recolouring()
        art = {mask: recoloured(tile) for mask, tile in art.items()}
        fill = art.get(255)
        is_bare = min(tile[..., 3].min() for tile in art.values()) == 0
        if fill is not None and 223 in art and self.chance(0.4):
            inside = {mask: (tile == fill).all(-1, keepdims=True) for mask, tile in art.items()}
            if inside[223][:8, :8].mean() > 0.95 and max(inside[38][0].mean(), inside[38][:, 0].mean()) < 0.2:
                fill = fill * 0 if self.chance(0.35) else recoloured(self.pick(self.grounds))
                art = {mask: numpy.where(inside[mask], fill, tile) for mask, tile in art.items()}
        if is_bare and ground is not None and (fill is None or fill.any()):
            art = {mask: numpy.dstack([(tile[..., :3] * (tile[..., 3:] / 255) + ground[..., :3] * (1 - tile[..., 3:] / 255)),
                                       ground[..., 3]]).astype("u1") for mask, tile in art.items()}
        if fill is not None and art[38 if 38 in art else 255][..., 3].min() == 255 and self.chance(0.2):
            strength = self.random.uniform(0.15, 0.5)
            art = {mask: (strength * tile + (1 - strength) * fill).round().astype("u1") for mask, tile in art.items()}
        return {mask: tile for mask, tile in art.items() if tile[..., 3].any()}

    def order_for(self, art):
        """How another terrain with no more shapes lies, or no order at all."""
        is_fence = 15 in art and 6 in art and (255 not in art or self.chance(0.35))
        masks = {mask for mask in art if mask < 16} if is_fence else set(art)
        for _ in range(0 if self.chance(0.25 if is_fence else 0.06) else 60):
            order = self.pick_by_artist(self.orders)
            wanted = set(order.values())
            if wanted - {0, 255} <= masks and (len(wanted) > 9 or len(masks) < 12 or self.chance(0.1)):
                break
        else:
            masks = sorted(masks if is_fence else {mask for mask in masks if mask and blob_of_corners(mask) == mask})
            width = self.random.integers(3, 9)
            order = {(int(index % width), int(index // width)): mask
                     for index, mask in zip(self.random.permutation(len(masks) + 2), masks)}
        if self.chance(0.25):
            order = {(y, x): transposed(mask) for (x, y), mask in order.items()}
        if self.chance(0.3):
            order = {(-x, y): mirrored(mask) for (x, y), mask in order.items()}
        left, top = numpy.min(list(order) or [(0, 0)], axis=0).tolist()
        return {(x - left, y - top): mask for (x, y), mask in order.items()}

    def atlas(self):
        rows, columns = 13, 16
        tiles = numpy.zeros((rows, columns, SIDE, SIDE, 4), "u1")
        if self.chance(0.6):
            props = self.pick(self.props)[:rows, :columns]
            tiles[:props.shape[0], :props.shape[1]] = props
        ground = self.recolouring()(self.pick(self.grounds)) if self.chance(0.45) else None
        terrains, taken, arts = [], set(), self.pick(list(self.art.values()))
        for _ in range(4):
            arts = arts if self.chance(0.5) else self.pick(list(self.art.values()))
            art = self.restyled(self.turned(self.composed(self.pick(arts))), ground)
            order = {place: mask for place, mask in self.order_for(art).items() if mask in art}
            spots = sorted(self.random.integers(0, (columns, rows), (40, 2)).tolist(), key=sum)
            for left, top in spots if len(order) > 5 else []:
                terrain = {(left + x, top + y): mask for (x, y), mask in order.items()}
                if all(x < columns and y < rows and (x, y) not in taken for x, y in terrain):
                    for (x, y), mask in terrain.items():
                        tiles[y, x] = art[mask]
                    taken |= set(terrain)
                    terrains.append(terrain)
                    break
        x, y = self.random.integers(0, (columns, rows)).tolist()
        if ground is not None and (x, y) not in taken:
            tiles[y, x] = ground
        return Atlas("", tiles, terrains, is_real=False)
