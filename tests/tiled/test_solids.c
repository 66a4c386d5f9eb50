/* What is solid in a map, and where its objects are. */
#include "tiled/bundle.h"
#include "tiled/groups.h"

static WrVec pixel(int x, int y) {
    return (WrVec){WR_FIX(x, 16), WR_FIX(y, 16)};
}

TEST(tiles_and_objects_block_where_they_are_drawn) {
    static const struct {
        const char *what;
        WrPoint blocked, free;
    } cases[] = {
        {"a marked tile", {18, 2}, {8, 8}},
        {"the same again", {46, 14}, {46, 18}},
        {"a slope", {61, 12}, {52, 4}},
        {"a mirrored slope", {67, 12}, {76, 4}},
        {"a slope flipped diagonally", {92, 12}, {84, 4}},
        {"a shape of another class", {24, 8}, {104, 8}},
        {"the trunk of a tall tile", {108, 60}, {108, 50}},
        {"an ellipse on a moved layer", {164, 16}, {163, 3}},
        {"a turned rectangle", {184, 120}, {230, 72}},
        {"a line", {256, 80}, {250, 70}},
        {"the trunk of a scaled tile object", {30, 306}, {36, 312}},
        {"a marked object", {328, 40}, {328, 8}},
    };
    WrMap *map = bundle_named("solids");
    WrSolids *solids = wr_map_solids(map, "solid", NULL);
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrCollider in = {pixel(cases[i].blocked.x, cases[i].blocked.y), .radius = WR_FIX(1, 16)};
        WrCollider out = {pixel(cases[i].free.x, cases[i].free.y), .radius = WR_FIX(1, 16)};
        if (wr_solids_fit(solids, &in) || !wr_solids_fit(solids, &out))
            fail_msg("%s", cases[i].what);
    }

    WrCollider jumper = {pixel(24, 80), .radius = WR_FIX(4, 16)};
    assert_int_equal(wr_solids_walk(solids, &jumper, pixel(0, -50), false), 0);
    assert_true(wr_solids_walk(solids, &jumper, pixel(0, 50), false) & WR_ON_GROUND);
    assert_int_equal(jumper.at.y, pixel(0, 44).y);
    wr_solids_free(solids);
    wr_map_free(map);
}

TEST(a_group_marks_the_layers_within_it) {
    WrMap *map = load_text(
        "<map orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>"
        "<group name='solid'><group><objectgroup>"
        "<object width='16' height='16'/></objectgroup></group></group>"
        "<objectgroup><object x='32' width='16' height='16'/></objectgroup></map>");
    WrSolids *solids = wr_map_solids(map, "solid", NULL);
    assert_non_null(solids);
    assert_false(wr_solids_fit(solids, &(WrCollider){pixel(8, 8), .radius = WR_FIX(1, 16)}));
    assert_true(wr_solids_fit(solids, &(WrCollider){pixel(40, 8), .radius = WR_FIX(1, 16)}));
    wr_solids_free(solids);
    wr_map_free(map);
}

TEST(an_object_has_a_centre_and_an_inside) {
    static const struct {
        const char *name;
        WrPoint center, outside;
        bool has_inside;
    } cases[] = {
        {"pond", {192, 16}, {163, 3}, true},      {"plank", {184, 96}, {200, 72}, true},
        {"big tree", {32, 272}, {32, 322}, true}, {"door", {336, 8}, {352, 8}, true},
        {"fence", {240, 80}, {250, 70}, false},   {"start", {40, 24}, {41, 24}, false},
    };
    WrMap *map = bundle_named("solids");
    for (int i = 0; i < WR_COUNT(cases); i++) {
        const WrObject *object = wr_map_object(map, cases[i].name);
        WrVec center = pixel(cases[i].center.x, cases[i].center.y);
        assert_true(wr_vec_near(wr_object_center(map, object), center, 2));
        assert_int_equal(wr_object_contains(map, object, center), cases[i].has_inside);
        assert_false(
            wr_object_contains(map, object, pixel(cases[i].outside.x, cases[i].outside.y)));
    }
    assert_false(wr_object_contains(map, wr_map_object(map, "nothing"), pixel(0, 0)));
    wr_map_free(map);
}

TEST(a_map_with_nothing_solid_says_so) {
    WrMap *map = bundle_named("infinite-json");
    WrError error;
    assert_null(wr_map_solids(map, "walls", &error));
    assert_contains(error.message, "no layer, class or property is \"walls\"");
    assert_null(wr_map_solids(map, "ground", &error));
    assert_contains(error.message, "over 8000 tiles");
    wr_map_free(map);
}

int run_solid_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_and_objects_block_where_they_are_drawn),
        cmocka_unit_test(a_group_marks_the_layers_within_it),
        cmocka_unit_test(an_object_has_a_centre_and_an_inside),
        cmocka_unit_test(a_map_with_nothing_solid_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
