"""How small maps look in warren-view's screenshots.

What tmxrasterizer draws well is compared with it. The rest is compared with pictures made here.
"""

import base64
import random
import shutil
import struct
import tempfile
import unittest
import zlib
from pathlib import Path

from PIL import Image, ImageChops

import reference

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def noise(width, height, seed, alphas=(255,)):
    rng = random.Random(seed)
    picture = Image.new("RGBA", (width, height))
    picture.putdata([(*rng.randbytes(3), rng.choice(alphas)) for _ in range(width * height)])
    return picture


def cells(width, height, tiles, seed=1):
    """A layer's data: tiles at random, in all eight orientations, and gaps."""
    rng = random.Random(seed)
    gids = [rng.choice(tiles) | rng.randrange(8) << 29 if rng.random() < 0.7 else 0
            for _ in range(width * height)]
    return f'<data encoding="csv">{",".join(map(str, gids))}</data>'


def sheet(image, width, height, attributes="", inside="", first=1):
    return (f'<tileset firstgid="{first}" name="{image}" tilewidth="{width}" tileheight="{height}"'
            f' {attributes}>{inside}<image source="{image}.png"/></tileset>')


class PictureTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.solid = noise(64, 64, 1)
        self.solid.save(self.folder / "solid.png")
        noise(64, 64, 2, (0, 255, 255)).save(self.folder / "holed.png")
        noise(64, 64, 3, (0, 60, 200, 255)).save(self.folder / "misty.png")

    def write_map(self, inside, size=(20, 20), grid=(16, 16), attributes="", kind="orthogonal"):
        """At the usual size, a map covers parts of four chunks."""
        path = self.folder / "map.tmx"
        extent = f'width="{size[0]}" height="{size[1]}"'
        inside = inside.replace("<layer", f"<layer {extent}")
        path.write_text(f'<map orientation="{kind}" {extent} tilewidth="{grid[0]}"'
                        f' tileheight="{grid[1]}" {attributes}>{inside}</map>', encoding="utf-8")
        return path


@unittest.skipUnless(shutil.which("tmxrasterizer"), "needs Tiled's tmxrasterizer")
class AsInTiled(PictureTest):
    def compare(self, inside, most=0, **options):
        path = self.write_map(inside, **options)
        ours, theirs = reference.ours(path, self.folder), reference.theirs(path, self.folder)
        self.assertIsNotNone(theirs.getbbox())
        self.assertLessEqual(reference.percent_different(ours, theirs), most)

    def test_oversized_tiles_in_every_render_order(self):
        tileset = sheet("holed", 24, 32, inside='<tileoffset x="-5" y="3"/>')
        for order in ("right-down", "right-up", "left-down", "left-up"):
            with self.subTest(order):
                self.compare(f"{tileset}<layer>{cells(20, 20, [1, 2, 3, 4])}</layer>",
                             attributes=f'renderorder="{order}"')

    def test_a_grid_that_is_not_square(self):
        tilesets = sheet("solid", 20, 10, 'margin="1" spacing="2"') + sheet("holed", 8, 6, first=20)
        self.compare(f"{tilesets}<layer>{cells(15, 30, [1, 2, 7, 10, 20, 33])}</layer>",
                     size=(15, 30), grid=(20, 10))

    def test_groups_add_offsets_and_multiply_opacity_and_tint(self):
        self.compare(f"""{sheet("holed", 16, 16)}
            <layer>{cells(20, 20, [1, 2])}</layer>
            <group offsetx="-30" offsety="9" opacity="0.8" tintcolor="#ffc080">
              <group offsetx="7" offsety="12" opacity="0.7" parallaxx="0.5">
                <layer offsetx="2" offsety="-3" tintcolor="#80ffff">{cells(20, 20, [3], 2)}</layer>
                <imagelayer offsetx="250" offsety="230"><image source="solid.png"/></imagelayer>
              </group>
            </group>
            <group visible="0" offsety="-11"><layer>{cells(20, 20, [4], 3)}</layer></group>""")

    def test_offsets_with_fractions(self):
        self.compare(f"""{sheet("holed", 16, 16)}
            <layer offsetx="-2.25" offsety="3.75">{cells(20, 20, [1, 2])}</layer>
            <imagelayer offsetx="4.2" offsety="-0.3"><image source="solid.png"/></imagelayer>""")

    def test_translucent_tiles_on_nothing(self):
        self.compare(f"""{sheet("misty", 16, 16)}<layer>{cells(20, 20, [1, 2])}</layer>
            <layer opacity="0.5">{cells(20, 20, [3, 4], 2)}</layer>""")

    def test_repeating_images(self):
        self.compare("""
            <imagelayer repeatx="1" repeaty="1" offsetx="9"><image source="holed.png"/></imagelayer>
            <imagelayer repeaty="1" offsetx="0" offsety="-5"><image source="solid.png"/>
            </imagelayer>""")

    def test_objects_by_alignment_and_depth(self):
        places = ("unspecified topleft top topright left center right bottomleft bottom "
                  "bottomright").split()
        tilesets = objects = ""
        for i, place in enumerate(places):
            first = 1 + 10 * i
            tilesets += sheet("holed", 32, 16, f'objectalignment="{place}"',
                              '<tileoffset x="2" y="-1"/>', first)
            objects += (f'<object gid="{first | i % 4 << 30}" x="{60 + 23 * i}" y="{280 - 9 * i}"'
                        f' width="{32 + 64 * (i % 2)}" height="48" rotation="{i % 3 * 90}"/>')
        for order in ("topdown", "index"):
            with self.subTest(order):
                self.compare(f'{tilesets}<objectgroup draworder="{order}" offsety="-20">{objects}'
                             '</objectgroup>')

    def test_turned_objects(self):
        self.compare(f"""{sheet("solid", 8, 8)}<objectgroup>
            <object gid="1" x="200" y="230" width="100" height="70" rotation="33"/>
            <object gid="{2 | FLIP_X}" x="90.5" y="90" width="80" height="41" rotation="-200"/>
            </objectgroup>""", most=reference.MOST_DIFFERENT)

    def test_an_infinite_map(self):
        chunks = "".join(f'<chunk x="{x}" y="{y}" width="2" height="1">{gid},0</chunk>'
                         for x, y, gid in ((-20, 3, 1), (6, -1, 2), (64, 64, 0)))
        self.compare(f'{sheet("solid", 16, 16)}<layer><data encoding="csv">{chunks}</data></layer>',
                     attributes='infinite="1"')


class AsDocumented(PictureTest):
    def expect(self, inside, *pieces, options=()):
        """The map is 32 by 16 pixels, and shows only `pieces`: each a picture and its corner."""
        expected = Image.new("RGBA", (32, 16))
        for picture, corner in pieces:
            expected.paste(picture, corner)
        ours = reference.ours(self.write_map(inside, size=(2, 1)), self.folder, *options)
        self.assertEqual(reference.percent_different(ours, expected), 0)

    def part(self, x, y, width, height):
        return self.solid.crop((x, y, x + width, y + height))

    @staticmethod
    def row(first, second):
        return f'<layer><data encoding="csv">{first},{second}</data></layer>'

    def test_parts_of_images_in_a_collection(self):
        image = '<image source="solid.png" width="64" height="64"/>'
        tileset = f"""<tileset firstgid="1">
            <tile id="3" x="5" y="7" width="10" height="12">{image}</tile>
            <tile id="8" x="40" y="50" width="6" height="9">{image}</tile></tileset>"""
        turned = self.part(40, 50, 6, 9).transpose(Image.Transpose.ROTATE_270)
        self.expect(tileset + self.row(4, 9 | FLIP_DIAGONAL | FLIP_X),
                    (self.part(5, 7, 10, 12), (0, 4)), (turned, (16, 10)))

    def test_tiles_drawn_at_the_size_of_the_grid(self):
        for mode, height, top in (("stretch", 16, 0), ("preserve-aspect-fit", 8, 4)):
            with self.subTest(mode):
                tileset = sheet("solid", 8, 4, f'tilerendersize="grid" fillmode="{mode}"')
                tile = self.part(0, 0, 8, 4).resize((16, height), Image.Resampling.NEAREST)
                self.expect(tileset + self.row(0, 1), (tile, (16, top)))

    def test_an_animation_shows_its_first_frame(self):
        frames = '<frame tileid="2" duration="9"/><frame tileid="0" duration="9"/>'
        tileset = sheet("solid", 16, 16, "", f'<tile id="0"><animation>{frames}</animation></tile>')
        self.expect(tileset + self.row(1, 0), (self.part(32, 0, 16, 16), (0, 0)))

    def test_the_clearer_a_pixel_is_the_more_of_a_tint_it_takes(self):
        """As Tiled 1.8 to 1.11 draw it. That is a quirk of theirs, so it is written out here."""
        tile = reference.open_picture(self.folder / "misty.png").crop((0, 0, 16, 16))
        on_white = Image.alpha_composite(Image.new("RGBA", tile.size, "white"), tile)
        tinted = ImageChops.multiply(on_white, Image.new("RGBA", tile.size, "#ff8040"))
        tinted.putalpha(tile.getchannel("A").point(lambda alpha: round(alpha * 0.9)))
        layer = self.row(1, 0).replace("<layer", '<layer tintcolor="#ff8040" opacity="0.9"')
        self.expect(sheet("misty", 16, 16) + layer, (tinted, (0, 0)))

    def test_a_colour_key(self):
        keyed = self.solid.copy()
        keyed.paste((255, 0, 255, 255), (0, 0, 16, 8))
        keyed.convert("RGB").save(self.folder / "keyed.png")
        tileset = sheet("keyed", 16, 16).replace("<image", '<image trans="#FF00FF"')
        self.expect(tileset + self.row(1, 0), (self.part(0, 8, 16, 8), (0, 8)))

    def test_a_grey_image_with_one_clear_shade(self):
        for mode in ("L", "1"):
            with self.subTest(mode):
                grey = self.solid.convert("1").convert(mode)
                grey.save(self.folder / "grey.png", transparency=0)
                white = Image.merge("RGBA", [grey.convert("L")] * 4)
                self.expect('<imagelayer><image source="grey.png"/></imagelayer>', (white, (0, 0)))

    def test_a_tga_image(self):
        path = self.folder / "solid.tga"
        self.solid.save(path)
        path.with_name("BARE.TGA").write_bytes(path.read_bytes()[:-26])  # the footer is optional
        path.rename(path.with_name("unnamed"))
        for name in ("BARE.TGA", "unnamed"):
            self.expect(f'<imagelayer><image source="{name}"/></imagelayer>', (self.solid, (0, 0)))

    def test_a_jpeg_for_print(self):
        Image.new("CMYK", (16, 16), (0, 255, 128, 51)).save(self.folder / "ink.jpg", quality=100)
        self.expect('<imagelayer><image source="ink.jpg"/></imagelayer>',
                    (Image.new("RGBA", (16, 16), (204, 0, 102)), (0, 0)))

    def test_a_colour_key_of_sixteen_bits(self):
        def chunk(body):
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        key, close = struct.pack(">3H", 0x8080, 0, 0x4040), struct.pack(">3H", 0x8081, 0, 0x4040)
        parts = (b"IHDR" + struct.pack(">2I5B", 2, 1, 16, 2, 0, 0, 0), b"tRNS" + key,
                 b"IDAT" + zlib.compress(b"\0" + key + close), b"IEND")
        (self.folder / "deep.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts)))
        self.expect('<imagelayer><image source="deep.png"/></imagelayer>',
                    (Image.new("RGBA", (1, 1), (128, 0, 64)), (1, 0)))

    def test_an_objects_opacity_multiplies_its_layers(self):
        faint = self.part(0, 0, 16, 16)
        faint.putalpha(32)
        self.expect(f"""{sheet("solid", 16, 16)}<objectgroup opacity="0.5">
            <object gid="1" y="16" opacity="0.25"/></objectgroup>""", (faint, (0, 0)))

    def test_blend_modes(self):
        """The second cell has nothing below it, so there the layer shows as it is."""
        below, above = (self.part(x, 0, 16, 16).convert("RGB") for x in (0, 16))

        def by_channel(formula):
            values = (formula(b / 255, a / 255) for b, a in zip(below.tobytes(), above.tobytes()))
            return Image.frombytes("RGB", below.size, bytes(round(255 * v) for v in values))

        def soft(b, a):
            lifted = b ** 0.5 if b > 0.25 else 16 * b ** 3 - 12 * b ** 2 + 4 * b
            return b + (2 * a - 1) * (lifted - b if a > 0.5 else b - b * b)

        modes = {
            **{name: getattr(ImageChops, name.replace("-", "_"))(below, above) for name in
               ("add", "multiply", "screen", "overlay", "hard-light", "difference")},
            "darken": by_channel(min), "lighten": by_channel(max), "soft-light": by_channel(soft),
            "color-dodge": by_channel(lambda b, a: min(1, b / max(1 - a, 1e-9))),
            "color-burn": by_channel(lambda b, a: 1 - min(1, (1 - b) / max(a, 1e-9))),
            "exclusion": by_channel(lambda b, a: a + b - 2 * a * b),
        }
        for mode, mixed in modes.items():
            with self.subTest(mode):
                top = self.row(2, 2).replace("<layer", f'<layer mode="{mode}" opacity="0.6"')
                self.expect(sheet("solid", 16, 16) + self.row(1, 0) + top,
                            (Image.blend(below, mixed, 0.6), (0, 0)),
                            (Image.merge("RGBA", (*above.split(), Image.new("L", (16, 16), 153))),
                             (16, 0)))

    def test_an_oblique_map(self):
        path = self.write_map(sheet("solid", 16, 16) + self.row("1,0", "0,2"), size=(2, 2),
                              kind="oblique", attributes='skewx="-4" skewy="2"')
        expected = Image.new("RGBA", (40, 36))
        expected.paste(self.part(0, 0, 16, 16), (4, 0))
        expected.paste(self.part(16, 0, 16, 16), (16, 18))
        ours = reference.ours(path, self.folder)
        self.assertEqual(reference.percent_different(ours, expected), 0)

    def test_an_image_stored_in_the_map(self):
        data = base64.b64encode((self.folder / "solid.png").read_bytes()).decode()
        self.expect(f'<imagelayer><image format="png"><data encoding="base64">{data}</data></image>'
                    '</imagelayer>', (self.solid, (0, 0)))

    def test_an_image_that_has_grown_since_its_tileset_was_saved(self):
        tileset = sheet("solid", 16, 16, 'tilecount="4" columns="4"')
        tileset = tileset.replace("<image", '<image width="64" height="16"')
        self.expect(tileset + self.row(5, 0), (self.part(0, 16, 16, 16), (0, 0)))

    def test_only_visible_tile_objects_show_and_they_can_be_hidden(self):
        inside = f"""{sheet("solid", 16, 16)}<objectgroup><object gid="1" y="16"/>
            <object gid="1" x="16" y="16" visible="0"/><object width="30" height="9"/>
            </objectgroup>"""
        self.expect(inside, (self.part(0, 0, 16, 16), (0, 0)))
        self.expect(inside, options=["--hide-objects"])


if __name__ == "__main__":
    unittest.main()
