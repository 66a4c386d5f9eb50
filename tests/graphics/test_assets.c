/* Where assets are looked for. */
#include "graphics/scene.h"
#include "scratch.h"

#include <stdio.h>

static const char SHEET[] = "{\"image\": \"art.png\", \"sprites\": {\"a\": {\"rect\": [0,0,1,1]}}}";

static uint32_t color_of(const WrImage *image) {
    assert_non_null(image);
    return image->pixels[0] & WHITE;
}

typedef struct {
    char paths[3][256];
    const char *mods[2];
} Folders;

/* The game has a red picture and a sheet for it; one mod has it in green, and another in blue. */
static WrApp *open_with_mods(Rig *rig, Folders *folders) {
    static const char *const names[] = {"game", "green", "blue"};
    scene_open(rig);
    for (int i = 0; i < WR_COUNT(names); i++) {
        char file[64];
        snprintf(folders->paths[i], sizeof folders->paths[i], "%s", rig_path(rig, names[i]));
        assert_true(wr_folder_make(rig->path, NULL));
        snprintf(file, sizeof file, "%s/art.png", names[i]);
        scene_write_picture(rig, file, (WrPoint){1, 1}, RED >> 8 * i);
        if (i > 0) folders->mods[i - 1] = folders->paths[i];
    }
    scene_write_picture(rig, "game/only.png", (WrPoint){1, 1}, WHITE);
    rig_write(rig, "game/art.json", SHEET);
    wr_app_close(rig->app, NULL);
    WrAppDesc desc = {
        .first_scene = &rig_scene, .user = rig, .headless = true, .assets = folders->paths[0]};
    return rig->app = wr_app_open(&desc, NULL);
}

RIG_TEST(a_later_folder_lies_over_an_earlier_and_the_list_can_change) {
    Folders folders;
    WrApp *app = open_with_mods(rig, &folders);
    const WrImage *shipped = wr_image(app, "art.png");
    for (int count = 2; count >= 0; count--) {
        wr_assets_overlay(app, folders.mods, count);
        assert_int_equal(color_of(wr_image(app, "art.png")), RED >> 8 * count);
        assert_int_equal(color_of(wr_sheet_find(wr_sheet(app, "art.json"), "a")->image),
                         RED >> 8 * count);
        assert_int_equal(color_of(wr_image(app, "only.png")), WHITE);
        assert_int_equal(color_of(shipped), RED);
    }
    assert_ptr_equal(wr_image(app, "art.png"), shipped);
}

RIG_TEST(a_bad_asset_can_be_tried_without_ending_the_app) {
    Folders folders;
    WrApp *app = open_with_mods(rig, &folders);
    rig_write(rig, "green/art.png", "not a picture");
    wr_assets_overlay(app, folders.mods, 1);
    WrError error;
    wr_assets_try(app, &error);
    assert_null(wr_sheet(app, "art.json"));
    assert_contains(error.message, "green/art.png");
    wr_assets_try(app, NULL);
    rig_frames(rig, 1);
    assert_null(wr_sheet(app, "art.json"));
    rig_expect_failure(rig, "green/art.png");
}

RIG_TEST(a_file_is_loaded_once_by_whichever_path_it_is_asked_for) {
    Folders folders;
    WrApp *app = open_with_mods(rig, &folders);
    assert_ptr_equal(wr_sheet(app, "art.json"), wr_sheet(app, rig_path(rig, "game/art.json")));
}

RIG_TEST(what_is_preloaded_is_there_and_a_bad_one_waits_to_be_asked_for) {
    Folders folders;
    open_with_mods(rig, &folders);
    wr_app_close(rig->app, NULL);
    WrAppDesc desc = {.first_scene = &rig_scene,
                      .user = rig,
                      .assets = folders.paths[0],
                      .preload = (const char *[]){"gone.png", "art.json", "only.png", "odd", NULL}};
    WrApp *app = rig->app = wr_app_open(&desc, NULL);
    assert_true(scratch_remove(folders.paths[0]));
    wr_draw_sprite(app, wr_sheet_find(wr_sheet(app, "art.json"), "a"), 0, 0, NULL);
    assert_int_equal(scene_at(app, 0, 0), RED);
    assert_int_equal(color_of(wr_image(app, "only.png")), WHITE);
    assert_null(wr_image(app, "gone.png"));
    rig_expect_failure(rig, "gone.png");
}

int run_asset_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(a_later_folder_lies_over_an_earlier_and_the_list_can_change),
        RIG_CASE(a_bad_asset_can_be_tried_without_ending_the_app),
        RIG_CASE(a_file_is_loaded_once_by_whichever_path_it_is_asked_for),
        RIG_CASE(what_is_preloaded_is_there_and_a_bad_one_waits_to_be_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
