"""Isometric, staggered and hexagonal maps, beside Tiled's tmxrasterizer."""

import itertools
import random
import shutil
import unittest

from PIL import Image

import reference
from test_pictures import PictureTest, cells, sheet

STAGGERS = [f'staggeraxis="{axis}" staggerindex="{index}" hexsidelength="10"'
            for axis in "xy" for index in ("odd", "even")]
GRIDS = [("isometric", ""), *itertools.product(("staggered", "hexagonal"), STAGGERS)]


def upright(width, height, tiles, seed=1, flags=(0,)):
    rng = random.Random(seed)
    return ",".join(str(rng.choice(tiles) | rng.choice(flags) << 28 if rng.random() < 0.8 else 0)
                    for _ in range(width * height))


@unittest.skipUnless(shutil.which("tmxrasterizer"), "needs Tiled's tmxrasterizer")
class AsInTiled(PictureTest):
    def compare(self, inside, grids=GRIDS, most=0, more="", **options):
        for kind, attributes in grids:
            with self.subTest(f"{kind} {attributes} {options}"):
                path = self.write_map(inside, kind=kind, attributes=f"{attributes} {more}",
                                      **{"grid": (32, 20), "size": (19, 22), **options})
                ours = reference.ours(path, self.folder)
                theirs = reference.theirs(path, self.folder)
                self.assertIsNotNone(theirs.getbbox())
                self.assertLessEqual(reference.percent_different(ours, theirs), most)

    def test_oversized_and_small_tiles_with_offsets_and_objects(self):
        tilesets = (sheet("holed", 32, 20) + sheet("solid", 9, 7, first=10)
                    + sheet("holed", 50, 60, inside='<tileoffset x="-5" y="3"/>', first=100))
        data = upright(19, 22, [1, 2, 3, 10, 100], flags=(0, 4, 8, 12))
        self.compare(f"""{tilesets}<layer offsetx="3" offsety="-7">
            <data encoding="csv">{data}</data></layer><objectgroup offsety="4">
            <object gid="1" x="120" y="200"/><object gid="2" x="130" y="190" rotation="90"/>
            <object gid="100" x="40" y="80" width="100" height="120"/></objectgroup>
            <imagelayer offsetx="20" offsety="10"><image source="holed.png"/></imagelayer>""",
                     more='renderorder="left-up"')

    def test_infinite_maps(self):
        """Tiled 1.8 crops an isometric one, unless its rows start at 0 and are its height."""
        for top, grids in ((0, GRIDS[:1]), (-16, GRIDS[1:])):
            chunks = "".join(f'<chunk x="{x}" y="{top + y}" width="16" height="16">'
                             f'{upright(16, 16, [1, 2], x)}</chunk>'
                             for x, y in ((-32, 0), (0, 16)))
            self.compare(f"""{sheet("holed", 32, 32)}<layer><data encoding="csv">{chunks}</data>
                </layer><objectgroup><object gid="3" x="-60" y="50"/></objectgroup>""",
                         grids, more='infinite="1"', size=(19, 32))

    def test_diagonal_flips(self):
        self.compare(f"{sheet('holed', 32, 20)}<layer>{cells(19, 22, [1, 2])}</layer>", GRIDS[:2])

    def test_hex_turns(self):
        """Its tiles are plain blocks, as two programs need not pick the same pixel at a slant."""
        blocks = self.solid.resize((4, 4)).resize((64, 64), Image.Resampling.NEAREST)
        blocks.save(self.folder / "blocks.png")
        data = upright(19, 22, [1, 2], flags=range(16))
        self.compare(f"""{sheet("blocks", 32, 32)}<layer><data encoding="csv">{data}</data></layer>
            <objectgroup><object gid="{1 | 2 << 28}" x="99" y="150" width="80" height="60"
            rotation="20"/></objectgroup>""", GRIDS[5::3], most=reference.MOST_DIFFERENT)

    def test_odd_sizes_and_single_rows(self):
        for grid, size in (((33, 21), (5, 6)), ((32, 20), (1, 3)), ((32, 20), (3, 1))):
            layer = f'<layer><data encoding="csv">{upright(*size, [1, 2])}</data></layer>'
            self.compare(sheet("holed", *grid) + layer, [GRIDS[0], *GRIDS[1::2]],
                         grid=grid, size=size)


if __name__ == "__main__":
    unittest.main()
