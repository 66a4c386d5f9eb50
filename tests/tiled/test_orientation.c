/* Cells, neighbours and collision in every orientation. How they look is left to test_pictures.py.
 */
#include "tiled/bundle.h"
#include "tiled/groups.h"
#include "tiled/orientation.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const grids[] = {
    "'orthogonal'",
    "'isometric'",
    "'oblique' skewx='8' skewy='-4'",
    "'staggered'",
    "'staggered' staggerindex='even'",
    "'staggered' staggeraxis='x'",
    "'staggered' staggeraxis='x' staggerindex='even'",
    "'hexagonal' hexsidelength='8'",
    "'hexagonal' hexsidelength='8' staggerindex='even'",
    "'hexagonal' hexsidelength='16' staggeraxis='x'",
    "'hexagonal' hexsidelength='16' staggeraxis='x' staggerindex='even'",
};

/* Three by three cells of 32 by 24 pixels. */
static WrMap *map_of(const char *grid, const char *inside) {
    char text[1024];
    snprintf(text, sizeof text,
             "<map orientation=%s width='3' height='3' tilewidth='32' tileheight='24'>%s</map>",
             grid, inside);
    return load_text(text);
}

static bool same(WrPoint a, WrPoint b) {
    return a.x == b.x && a.y == b.y;
}

static WrVec position(WrPair pixel) {
    return (WrVec){(WrFix)(pixel.x / 32 * WR_FIX_ONE), (WrFix)(pixel.y / 24 * WR_FIX_ONE)};
}

static bool blocks(const WrSolids *solids, double x, double y) {
    return !wr_solids_fit(solids,
                          &(WrCollider){position((WrPair){x, y}), .radius = WR_FIX(1, 1000)});
}

TEST(known_cells_are_where_tiled_puts_them) {
    static const WrPair centers[] = {{80, 36}, {64, 48}, {92, 26}, {96, 24}, {80, 24}, {48, 36},
                                     {48, 48}, {96, 28}, {80, 28}, {64, 36}, {64, 48}};
    for (int i = 0; i < WR_COUNT(grids); i++) {
        WrMap *map = map_of(grids[i], "");
        WrPair center = wr_map_cell_center(map, (WrPoint){2, 1});
        if (center.x != centers[i].x || center.y != centers[i].y)
            fail_msg("%s: %g, %g", grids[i], center.x, center.y);
        wr_map_free(map);
    }
}

static void check_neighbors(const WrMap *map, WrPoint cell) {
    WrPair center = wr_map_cell_center(map, cell);
    assert_true(same(wr_map_cell_at(map, center), cell));
    WrPoint around[6];
    int count = wr_map_neighbors(map, cell, around);
    assert_int_equal(count, map->orientation == WR_HEXAGONAL ? 6 : 4);
    double last_angle = -1;
    for (int i = 0; i < count; i++) {
        /* Halfway to a neighbour is the edge between the two. */
        WrPair to = wr_map_cell_center(map, around[i]), way = {to.x - center.x, to.y - center.y};
        assert_true(same(
            wr_map_cell_at(map, (WrPair){center.x + way.x * 0.49, center.y + way.y * 0.49}), cell));
        assert_true(
            same(wr_map_cell_at(map, (WrPair){center.x + way.x * 0.51, center.y + way.y * 0.51}),
                 around[i]));
        double angle = atan2(way.x, -way.y);
        if (i > 0 && angle < 0) angle += 6.283;
        assert_true(angle > last_angle);
        last_angle = angle;
    }
}

TEST(neighbours_share_an_edge_and_go_clockwise) {
    for (int i = 0; i < WR_COUNT(grids); i++) {
        WrMap *map = map_of(grids[i], "");
        for (int j = 0; j < 36; j++) check_neighbors(map, (WrPoint){j % 6 - 3, j / 6 - 3});
        wr_map_free(map);
    }
}

TEST(a_solid_cell_blocks_just_the_pixels_that_it_holds) {
    for (int i = 0; i < WR_COUNT(grids); i++) {
        WrMap *map =
            map_of(grids[i], "<tileset firstgid='1'><tile id='0'/></tileset><layer name='solid'>"
                             "<data encoding='csv'>0,0,1,1,1,0,0,0,0</data></layer>");
        WrSolids *solids = wr_map_solids(map, "solid", NULL);
        int blocked = 0;
        for (int j = 0; j < 150 * 100; j++) {
            int column = j % 150, row = j / 150;
            WrPair pixel = {column - 20 + 0.37, row - 20 + 0.21};
            WrPoint cell = wr_map_cell_at(map, pixel);
            bool by_edge = false;
            for (int k = 0; k < 4; k++)
                by_edge |=
                    !same(cell, wr_map_cell_at(map, (WrPair){pixel.x + (k % 2 ? 0.1 : -0.1),
                                                             pixel.y + (k / 2 ? 0.1 : -0.1)}));
            bool solid = wr_layer_gid(map->layers, cell.x, cell.y) != 0;
            if (!by_edge && blocks(solids, pixel.x, pixel.y) != solid)
                fail_msg("%s at %g, %g", grids[i], pixel.x, pixel.y);
            if (solid)
                assert_true(wr_rect_contains(wr_map_pixels(map), (WrPoint){column - 20, row - 20}));
            blocked += solid;
        }
        assert_in_range(blocked, 3 * 32 * 24 / 2 - 20, 3 * 32 * 25 + 20);
        wr_solids_free(solids);
        wr_map_free(map);
    }
}

TEST(an_isometric_shape_lies_flat_and_a_tile_stands_up) {
    WrMap *map =
        map_of("'isometric'",
               "<tileset firstgid='1' tilewidth='32' tileheight='64'><image source='a'/>"
               "<grid orientation='isometric' width='32' height='24'/><tile id='0'><objectgroup>"
               "<object width='24' height='24'/></objectgroup></tile></tileset>"
               "<layer><data encoding='csv'>0,0,0,0,0,0,0,0,1</data></layer>"
               "<objectgroup><object name='rug' x='24' y='0' width='24' height='24'/>"
               "<object name='tree' gid='2' x='24' y='48'/></objectgroup>");
    const WrObject *rug = wr_map_object(map, "rug"), *tree = wr_map_object(map, "tree");
    assert_true(wr_object_pixel(map, rug).x == 64 && wr_object_pixel(map, rug).y == 12);
    assert_true(wr_object_contains(map, rug, position((WrPair){51, 24})));
    assert_false(wr_object_contains(map, rug, position((WrPair){75, 14})));
    WrVec middle = wr_object_center(map, tree), expected = position((WrPair){32, 4});
    assert_true(middle.x == expected.x && abs(middle.y - expected.y) < 2);

    WrSolids *solids = wr_map_solids(map, "solid", NULL); /* the tile's shape fills its cell */
    assert_true(blocks(solids, 48, 50) && blocks(solids, 35, 60) && blocks(solids, 48, 70));
    assert_false(blocks(solids, 35, 50) || blocks(solids, 60, 70) || blocks(solids, 48, 40));
    wr_solids_free(solids);
    wr_map_free(map);
}

TEST(a_hex_turn_takes_a_tiles_shape_along) {
    WrMap *map = map_of(
        "'hexagonal' hexsidelength='8'",
        "<tileset firstgid='1' tilewidth='32' tileheight='24'><image source='a'/><tile id='0'>"
        "<objectgroup><object x='24' y='10' width='4' height='4'/></objectgroup></tile></tileset>"
        "<layer><data encoding='csv'>536870913,805306369,0,0,0,0,0,0,0</data></layer>");
    WrSolids *solids = wr_map_solids(map, "solid", NULL);
    assert_true(blocks(solids, 16 + 5, 12 + 8.7) && blocks(solids, 48 - 10, 12));
    assert_false(blocks(solids, 26, 12) || blocks(solids, 58, 12));
    wr_solids_free(solids);
    wr_map_free(map);
}

TEST(a_capsule_has_straight_sides_and_round_ends) {
    WrMap *map =
        map_of("'orthogonal'",
               "<objectgroup name='solid'><object width='60' height='20'><capsule/></object>"
               "<object y='100' width='20' height='60'><capsule/></object>"
               "<object y='200' width='20' height='20'><capsule/></object></objectgroup>");
    WrSolids *solids = wr_map_solids(map, "solid", NULL);
    static const WrPoint inside[] = {{11, 1}, {49, 19}, {1, 10}, {59, 10}, {4, 4}};
    static const WrPoint outside[] = {{2, 2}, {58, 18}, {58, 2}, {30, 21}, {61, 10}};
    for (int i = 0; i < WR_COUNT(inside); i++) {
        assert_true(blocks(solids, inside[i].x, inside[i].y) &&
                    blocks(solids, inside[i].y, 100 + inside[i].x));
        assert_false(blocks(solids, outside[i].x, outside[i].y) ||
                     blocks(solids, outside[i].y, 100 + outside[i].x));
    }
    assert_true(blocks(solids, 4, 204) && !blocks(solids, 2, 202));
    wr_solids_free(solids);
    wr_map_free(map);
}

int run_orientation_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_cells_are_where_tiled_puts_them),
        cmocka_unit_test(neighbours_share_an_edge_and_go_clockwise),
        cmocka_unit_test(a_solid_cell_blocks_just_the_pixels_that_it_holds),
        cmocka_unit_test(an_isometric_shape_lies_flat_and_a_tile_stands_up),
        cmocka_unit_test(a_hex_turn_takes_a_tiles_shape_along),
        cmocka_unit_test(a_capsule_has_straight_sides_and_round_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
