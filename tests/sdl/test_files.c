/* Files and assets: good ones, missing ones and damaged ones. */
#include "sdl/rig.h"

#include <zlib.h>

#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void draw_stripes(Rig *rig) {
    wr_draw_clear(rig->app, wr_rgb(0x123456));
    wr_draw_rect(rig->app, (WrRect){0, 0, 1, 36}, wr_rgb(0xff00ff));
}

/* Opens an app, and saves its canvas of 64 by 36 as art.png. */
static WrApp *open_with_art(Rig *rig) {
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
    rig->draw = draw_stripes;
    assert_true(wr_app_screenshot(app, rig_path(rig, "art.png"), NULL));
    return app;
}

RIG_TEST(a_file_reads_back_within_its_limit) {
    static const size_t sizes[] = {0, 1, 16 * 1024, 100000};
    static const char bytes[100000] = "some bytes";
    const char *path = rig_path(rig, "größe");
    for (int i = 0; i < WR_COUNT(sizes); i++) {
        assert_true(wr_file_write(path, bytes, sizes[i], NULL));
        size_t size;
        char *read = wr_file_read(path, sizes[i], &size, NULL);
        assert_int_equal(size, sizes[i]);
        assert_memory_equal(read, bytes, size);
        assert_int_equal(read[size], 0);
        free(read);
    }
    WrError error;
    assert_null(wr_file_read(path, sizeof bytes - 1, NULL, &error));
    assert_contains(error.message, "größe: it is larger than");
}

RIG_TEST(file_errors_give_the_name_and_the_cause) {
    WrError error;
    assert_null(wr_file_read(rig_path(rig, "absent"), 100, NULL, &error));
    assert_contains(error.message, "absent: No such file");
    assert_null(wr_file_read(rig->folder, 100, NULL, &error));
    assert_contains(error.message, "it is a folder");
    assert_false(wr_file_write(rig_path(rig, "absent/file"), "x", 1, &error));
    assert_contains(error.message, "absent/file: No such file");
}

RIG_TEST(a_full_disk_is_noticed) {
    if (access("/dev/full", W_OK) != 0) skip();
    WrError error;
    assert_false(wr_file_write("/dev/full", "x", 1, &error));
    assert_contains(error.message, "/dev/full: No space");
    assert_false(wr_app_screenshot(open_with_art(rig), "/dev/full", &error));
    assert_contains(error.message, "/dev/full: No space");
}

RIG_TEST(a_headless_screenshot_loads_as_an_image) {
    WrApp *app = open_with_art(rig);
    const WrImage *image = wr_image(app, rig_path(rig, "art.png"));
    assert_true(wr_image_size(image).x == 64 && wr_image_size(image).y == 36 && image->opaque);
    assert_true(image->pixels[0] == 0xffff00ff && image->pixels[1] == 0xff123456);

    WrImage *keyed = wr_image_load(app, rig->path, &(WrColor){255, 0, 255, 255}, NULL);
    assert_true(keyed->pixels[0] == 0 && keyed->pixels[1] == 0xff123456 && !keyed->opaque);
    wr_image_free(keyed);

    remove(rig->path);
    assert_ptr_equal(wr_image(app, rig->path), image); /* it is loaded only once */
}

RIG_TEST(assets_start_from_the_program_not_the_working_folder) {
    char before[WR_MAX_PATH], path[WR_MAX_PATH];
    assert_non_null(getcwd(before, sizeof before));
    assert_int_equal(chdir(rig->folder), 0);
    rig->app = wr_app_open(&(WrAppDesc){.first_scene = &rig_scene, .headless = true}, NULL);
    assert_true(wr_asset_path(rig->app, PROGRAM_NAME, path, NULL));
    bool found = wr_file_info(path).regular;
    assert_int_equal(chdir(before), 0);
    assert_true(found);
}

RIG_TEST(a_path_from_a_map_opens_under_a_relative_assets_folder) {
    static const char *const folders[] = {"assets", "./assets/", "assets/../assets", "."};
    char before[WR_MAX_PATH];
    assert_non_null(getcwd(before, sizeof before));
    assert_true(wr_folder_make(rig_path(rig, "assets"), NULL));
    rig_write(rig, "assets/a.tmx",
              "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
              "<properties><property name='in' type='file' value='in.png'/>"
              "<property name='out' type='file' value='../art.png'/></properties></map>");
    open_with_art(rig);
    assert_true(wr_app_screenshot(rig->app, rig_path(rig, "assets/in.png"), NULL));
    for (int i = 0; i < WR_COUNT(folders); i++) {
        wr_app_close(rig->app, NULL);
        assert_int_equal(chdir(rig->folder), 0);
        WrAppDesc desc = {.first_scene = &rig_scene, .headless = true, .assets = folders[i]};
        WrApp *app = rig->app = wr_app_open(&desc, NULL);
        WrTilemap *map = wr_tilemap_load(app, folders[i][1] ? "a.tmx" : "assets/a.tmx", NULL);
        WrProperties named = wr_tilemap_map(map)->properties;
        bool opened = wr_image(app, wr_property_text(named, "in", "")) &&
                      wr_image(app, wr_property_text(named, "out", ""));
        wr_tilemap_free(map);
        assert_int_equal(chdir(before), 0);
        assert_true(opened);
    }
}

RIG_TEST(a_sheet_finds_each_of_many_sprites) {
    WrApp *app = open_with_art(rig);
    FILE *file = fopen(rig_path(rig, "sheet.json"), "w");
    fprintf(file, "{\"image\": \"art.png\", \"sprites\": {");
    for (int i = 0; i < 500; i++)
        fprintf(file, "\"s%d\": {\"rect\": [%d, %d, 1, 1]},", i, i % 50, i / 50);
    fprintf(file,
            "\"bat\": {\"rect\": [0,4,16,8], \"origin\": [8,-2], \"frames\": 4, \"ticks\": 6}}}");
    fclose(file);

    const WrSheet *sheet = wr_sheet(app, rig->path);
    for (int i = 0; i < 500; i++) {
        char name[16];
        snprintf(name, sizeof name, "s%d", i);
        const WrSprite *sprite = wr_sheet_find(sheet, name);
        assert_int_equal(sprite->rect.y * 50 + sprite->rect.x, i);
        assert_true(sprite->frames == 1 && sprite->ticks == 8 && sprite->origin.x == 0);
    }
    const WrSprite *bat = wr_sheet_find(sheet, "bat");
    assert_true(bat->frames == 4 && bat->ticks == 6 && bat->origin.x == 8 && bat->origin.y == -2);
    assert_null(wr_sheet_find(sheet, "s500"));
    assert_null(wr_sheet_find(NULL, "bat"));
}

#define SHEET(sprites) "{\"image\": \"art.png\", \"sprites\": {" sprites "}}"

RIG_TEST(a_bad_sheet_says_what_is_wrong) {
    static const char *const cases[][2] = {
        {"", "bad.json: line 1"},
        {"{\n\"image\": \n}", "bad.json: line 3"},
        {"[]", "bad.json: \"image\""},
        {"{\"image\": \"art.png\"}", "bad.json: \"sprites\""},
        {"{\"image\": \"gone.png\", \"sprites\": {}}", "gone.png: No such file"},
        {SHEET("\"a\": 3"), "sprite \"a\": \"rect\""},
        {SHEET("\"a\": {\"rect\": [0, 0, 1e99, 1]}"), "\"rect\" must be"},
        {SHEET("\"a\": {\"rect\": [0, 0, 0, 1]}"), "empty"},
        {SHEET("\"a\": {\"rect\": [0, 0, 16, 16], \"frames\": 5}"), "outside the image"},
        {SHEET("\"a\": {\"rect\": [0, 0, 1, 1], \"ticks\": 0}"), "\"ticks\" must be"},
        {SHEET("\"a\": {\"rect\": [0, 0, 1, 1], \"origin\": [0.5, 0]}"), "\"origin\" must be"},
        {SHEET("\"a\": {\"rect\": [0, 0, 1, 1]}, \"a\": {}"), "used twice"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrApp *app = open_with_art(rig);
        assert_null(wr_sheet(app, rig_write(rig, "bad.json", cases[i][0])));
        rig_expect_failure(rig, cases[i][1]);
    }
}

RIG_TEST(a_sheet_reads_alike_with_a_decimal_comma) {
    WrApp *app = open_with_art(rig);
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    const char *text = SHEET("\"a\": {\"rect\": [1,2,1.6e1,16.0]}");
    const WrSprite *sprite = wr_sheet_find(wr_sheet(app, rig_write(rig, "sheet.json", text)), "a");
    setlocale(LC_NUMERIC, "C");
    assert_non_null(sprite);
    assert_memory_equal(&sprite->rect, &((WrRect){1, 2, 16, 16}), sizeof(WrRect));
}

static void assert_image_refused(Rig *rig, const uint8_t *bytes, size_t size) {
    WrError error;
    assert_true(wr_file_write(rig_path(rig, "bad.png"), bytes, size, NULL));
    assert_null(wr_image_load(rig->app, rig->path, NULL, &error));
    assert_contains(error.message, "bad.png: ");
}

RIG_TEST(any_cut_or_flipped_byte_in_a_png_gives_one_message) {
    open_with_art(rig);
    size_t size;
    uint8_t *bytes = wr_file_read(rig->path, SIZE_MAX, &size, NULL);

    /* The message is the caller's to print, so nothing may reach standard error. */
    int log = open(rig_path(rig, "stderr"), O_WRONLY | O_CREAT, 0600), saved = dup(STDERR_FILENO);
    dup2(log, STDERR_FILENO);
    for (size_t i = 0; i < size; i++) {
        assert_image_refused(rig, bytes, i);
        bytes[i] ^= 0x10;
        assert_image_refused(rig, bytes, size);
        bytes[i] ^= 0x10;
    }
    dup2(saved, STDERR_FILENO);
    assert_int_equal(lseek(log, 0, SEEK_END), 0);
    close(log);
    close(saved);
    free(bytes);
}

RIG_TEST(a_png_that_claims_a_huge_size_is_not_decoded) {
    enum { HEADER = 12, HEADER_SIZE = 17, WIDTH = HEADER + 4 };
    WrApp *app = open_with_art(rig);
    size_t size;
    uint8_t *bytes = wr_file_read(rig->path, SIZE_MAX, &size, NULL);
    bytes[WIDTH + 1] = 1;
    uint32_t checksum = SDL_SwapBE32((uint32_t)crc32(0, bytes + HEADER, HEADER_SIZE));
    memcpy(bytes + HEADER + HEADER_SIZE, &checksum, sizeof checksum);
    WrError why;
    assert_null(wr_image_decode(app, bytes, size, "", NULL, &why));
    assert_contains(why.message, "its sides must be");
    free(bytes);
}

static const void *load_by_ending(WrApp *app, const char *path) {
    if (strstr(path, ".png")) return wr_image(app, path);
    if (strstr(path, ".wav")) return wr_sound(app, path);
    return wr_font(app, path, 12);
}

RIG_TEST(a_missing_or_damaged_asset_ends_the_app_by_name) {
    static const char *const names[] = {"bad.png", "bad.wav", "bad.ttf"};
    static const char *const contents[] = {NULL, "", "RIFF, and then nothing of the kind"};
    for (int i = 0; i < WR_COUNT(names) * WR_COUNT(contents); i++) {
        const char *name = names[i % WR_COUNT(names)], *content = contents[i / WR_COUNT(names)];
        WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
        assert_null(
            load_by_ending(app, content ? rig_write(rig, name, content) : rig_path(rig, name)));
        rig_expect_failure(rig, name);
    }
}

RIG_TEST(a_font_cut_short_stops_the_app_from_opening) {
    char path[WR_MAX_PATH];
    snprintf(path, sizeof path, "%s/font/warren.ttf", getenv("WARREN_ASSETS"));
    size_t size;
    void *bytes = wr_file_read(path, SIZE_MAX, &size, NULL);
    for (size_t tenths = 1; tenths < 10; tenths++) {
        assert_true(wr_file_write(rig_path(rig, "cut.ttf"), bytes, size * tenths / 10, NULL));
        WrAppDesc desc = rig_describe(rig, (WrAppDesc){.headless = true, .font = rig->path});
        WrError error;
        assert_null(wr_app_open(&desc, &error));
        assert_contains(error.message, "cut.ttf");
    }
    free(bytes);
}

int run_file_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(a_file_reads_back_within_its_limit),
        RIG_CASE(file_errors_give_the_name_and_the_cause),
        RIG_CASE(a_full_disk_is_noticed),
        RIG_CASE(a_headless_screenshot_loads_as_an_image),
        RIG_CASE(assets_start_from_the_program_not_the_working_folder),
        RIG_CASE(a_path_from_a_map_opens_under_a_relative_assets_folder),
        RIG_CASE(a_sheet_finds_each_of_many_sprites),
        RIG_CASE(a_bad_sheet_says_what_is_wrong),
        RIG_CASE(a_sheet_reads_alike_with_a_decimal_comma),
        RIG_CASE(any_cut_or_flipped_byte_in_a_png_gives_one_message),
        RIG_CASE(a_png_that_claims_a_huge_size_is_not_decoded),
        RIG_CASE(a_missing_or_damaged_asset_ends_the_app_by_name),
        RIG_CASE(a_font_cut_short_stops_the_app_from_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
