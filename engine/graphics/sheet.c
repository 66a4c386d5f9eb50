/* Sprite sheets: a JSON file that names the parts of an image. */
#include "assets/assets.h"
#include "graphics/image.h"
#include "tiled/load.h"

#include <warren/file.h>

#include <cJSON.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TICKS = 8, LARGEST_NUMBER = 32767 };

struct WrSheet {
    WrImage *image;
    WrTable sprites;
};

static bool read_int(const cJSON *json, int *value) {
    if (!cJSON_IsNumber(json) || fabs(json->valuedouble) > LARGEST_NUMBER) return false;
    *value = json->valueint;
    return *value == json->valuedouble;
}

static bool read_ints(const cJSON *json, int *values, int count) {
    if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != count) return false;
    for (int i = 0; i < count; i++)
        if (!read_int(cJSON_GetArrayItem(json, i), &values[i])) return false;
    return true;
}

/* Leaves `value` alone if the field is absent. */
static bool read_count(const cJSON *sprite, const char *name, int *value, WrError *why) {
    const cJSON *json = cJSON_GetObjectItemCaseSensitive(sprite, name);
    if (!json || (read_int(json, value) && *value > 0)) return true;
    return wr_fail(why, "\"%s\" must be a whole number from 1 to %d", name, LARGEST_NUMBER);
}

static bool read_sprite(const cJSON *json, const WrImage *image, WrSprite *sprite, WrError *why) {
    int rect[4], origin[2] = {0, 0};
    if (!read_ints(cJSON_GetObjectItemCaseSensitive(json, "rect"), rect, 4))
        return wr_fail(why, "\"rect\" must be four whole numbers");
    const cJSON *given_origin = cJSON_GetObjectItemCaseSensitive(json, "origin");
    if (given_origin && !read_ints(given_origin, origin, 2))
        return wr_fail(why, "\"origin\" must be two whole numbers");

    *sprite = (WrSprite){.image = image,
                         .rect = {rect[0], rect[1], rect[2], rect[3]},
                         .origin = {origin[0], origin[1]},
                         .frames = 1,
                         .ticks = DEFAULT_TICKS};
    if (!read_count(json, "frames", &sprite->frames, why)) return false;
    if (!read_count(json, "ticks", &sprite->ticks, why)) return false;

    WrRect first = sprite->rect;
    if (first.w < 1 || first.h < 1) return wr_fail(why, "\"rect\" is empty");
    if (first.x < 0 || first.y < 0 || first.x + first.w * sprite->frames > image->width ||
        first.y + first.h > image->height)
        return wr_fail(why, "it reaches outside the image");
    return true;
}

static bool add_sprite(WrSheet *sheet, const cJSON *json, WrError *why) {
    if (wr_sheet_find(sheet, json->string)) return wr_fail(why, "the name is used twice");
    WrSprite *sprite = malloc(sizeof *sprite);
    if (sprite && wr_table_add(&sheet->sprites, json->string, 0, sprite))
        return read_sprite(json, sheet->image, sprite, why);
    free(sprite);
    return wr_fail(why, "out of memory");
}

/* The image's path starts from the sheet's folder. */
static WrImage *load_image(WrApp *app, const char *sheet_path, const char *name, WrError *why) {
    int folder_length = (int)wr_path_prefix_length(sheet_path, name);
    char path[WR_MAX_PATH];
    snprintf(path, sizeof path, "%.*s%s", folder_length, sheet_path, name);
    return wr_image_load(app, path, NULL, why);
}

static bool read_sheet(WrApp *app, WrSheet *sheet, const char *path, const cJSON *root,
                       WrError *why) {
    const char *image = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "image"));
    const cJSON *sprites = cJSON_GetObjectItemCaseSensitive(root, "sprites");
    if (!image) return wr_fail(why, "\"image\" must name a file");
    if (!cJSON_IsObject(sprites)) return wr_fail(why, "\"sprites\" must be an object");
    sheet->image = load_image(app, path, image, why);
    if (!sheet->image) return false;

    for (const cJSON *json = sprites->child; json; json = json->next)
        if (!add_sprite(sheet, json, why))
            return wr_fail(why, "sprite \"%s\": %s", json->string, why->message);
    return true;
}

static bool parse_sheet(WrApp *app, WrSheet *sheet, const char *path, const char *text,
                        WrError *why) {
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = text; at < end; at++) line += *at == '\n';
        return wr_fail(why, "line %d is not valid JSON", line);
    }
    bool read = read_sheet(app, sheet, path, root, why);
    cJSON_Delete(root);
    return read;
}

static void free_sheet(void *asset) {
    WrSheet *sheet = asset;
    if (!sheet) return;
    wr_table_free(&sheet->sprites, free);
    wr_image_free(sheet->image);
    free(sheet);
}

static void *load_sheet(WrApp *app, const char *path, int variant, WrError *error) {
    (void)variant;
    char *text = wr_file_read(path, WR_MAX_ASSET_BYTES, NULL, error);
    if (!text) return NULL;
    WrError why = {"out of memory"};
    WrSheet *sheet = calloc(1, sizeof *sheet);
    bool loaded = sheet && parse_sheet(app, sheet, path, text, &why);
    free(text);
    if (loaded) return sheet;
    free_sheet(sheet);
    wr_fail(error, "cannot load the sprite sheet %s: %s", path, why.message);
    return NULL;
}

const WrSheet *wr_sheet(WrApp *app, const char *path) {
    static const WrAssetKind kind = {load_sheet, free_sheet};
    return wr_asset(app, &kind, path, 0);
}

const WrSprite *wr_sheet_find(const WrSheet *sheet, const char *name) {
    return sheet ? wr_table_find(&sheet->sprites, name, 0) : NULL;
}
