/* Sprite sheets: a JSON file that names the parts of an image. */
#include "graphics/sheet.h"

#include "assets/assets.h"
#include "assets/text_file.h"
#include "graphics/image.h"

#include <warren/file.h>

#include <cJSON.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TICKS = 8, LARGEST_FILE = 32 << 20 };

typedef struct {
    WrSprite sprite;
    WrFrames frames;
} Entry;

bool wr_sheet_number(const cJSON *json, int largest, int *value) {
    if (!cJSON_IsNumber(json) || fabs(json->valuedouble) > largest) return false;
    *value = json->valueint;
    return *value == json->valuedouble;
}

bool wr_sheet_add(WrSheet *sheet, const char *name, WrSprite sprite, const WrFrames *frames,
                  WrError *why) {
    Entry *entry = malloc(sizeof *entry);
    if (!entry || !wr_table_add(&sheet->sprites, name, 0, entry)) {
        free(entry);
        return wr_fail(why, "out of memory");
    }
    *entry = (Entry){sprite, frames ? *frames : (WrFrames){0}};
    if (frames) entry->sprite.packed = &entry->frames;
    return true;
}

static bool read_ints(const cJSON *json, int *values, int count) {
    if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != count) return false;
    for (int i = 0; i < count; i++)
        if (!wr_sheet_number(cJSON_GetArrayItem(json, i), WR_SHEET_LARGEST, &values[i]))
            return false;
    return true;
}

/* Leaves `value` alone if the field is absent. */
static bool read_count(const cJSON *sprite, const char *name, int *value, WrError *why) {
    const cJSON *json = cJSON_GetObjectItemCaseSensitive(sprite, name);
    if (!json || (wr_sheet_number(json, WR_SHEET_LARGEST, value) && *value > 0)) return true;
    return wr_fail(why, "\"%s\" must be a whole number from 1 to %d", name, WR_SHEET_LARGEST);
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
    WrSprite sprite = {0};
    return read_sprite(json, sheet->image, &sprite, why) &&
           wr_sheet_add(sheet, json->string, sprite, NULL, why);
}

static bool read_own_format(WrSheet *sheet, const cJSON *root, WrError *why) {
    const char *image = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "image"));
    const cJSON *sprites = cJSON_GetObjectItemCaseSensitive(root, "sprites");
    if (!image)
        return wr_fail(why, "\"image\" must name a file, unless there are Aseprite's \"frames\"");
    if (!cJSON_IsObject(sprites)) return wr_fail(why, "\"sprites\" must be an object");
    char path[WR_MAX_PATH];
    if (!wr_asset_beside(sheet->app, sheet->path, image, path, why)) return false;
    sheet->image = wr_image_load(sheet->app, path, NULL, why);
    if (!sheet->image) return false;

    for (const cJSON *json = sprites->child; json; json = json->next)
        if (!add_sprite(sheet, json, why))
            return wr_fail(why, "sprite \"%s\": %s", json->string, why->message);
    return true;
}

static bool parse_text(WrSheet *sheet, const char *text, WrError *why) {
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = text; at < end; at++) line += *at == '\n';
        return wr_fail(why, "line %d is not valid JSON", line);
    }
    bool aseprite = cJSON_GetObjectItemCaseSensitive(root, "frames") &&
                    !cJSON_GetObjectItemCaseSensitive(root, "sprites");
    bool read =
        aseprite ? wr_sheet_read_aseprite(sheet, root, why) : read_own_format(sheet, root, why);
    cJSON_Delete(root);
    return read;
}

bool wr_sheet_parse(WrSheet *sheet, const char *bytes, size_t size, WrError *why) {
    if (size > 6 && memcmp(bytes + 4, "\xe0\xa5", 2) == 0)
        return wr_fail(why, "it is Aseprite's own file. Use File > Export Sprite Sheet, with JSON "
                            "Data, and name the .json");
    if (size > 4 && memcmp(bytes, "\x89PNG", 4) == 0)
        return wr_fail(why, "it is a picture. Name the JSON file that describes it");

    char *text = wr_text_decode(bytes, &size);
    bool parsed = text ? parse_text(sheet, text, why) : wr_fail(why, "out of memory");
    free(text);
    return parsed;
}

void wr_sheet_free(WrSheet *sheet) {
    if (!sheet) return;
    wr_table_free(&sheet->sprites, free);
    wr_image_free(sheet->image);
    free(sheet->frames);
    free(sheet->path);
    free(sheet);
}

static void free_asset(void *sheet) {
    wr_sheet_free(sheet);
}

static void *load_asset(WrApp *app, const char *path, int variant, WrError *error) {
    (void)variant;
    size_t size;
    char *bytes = wr_file_read(path, LARGEST_FILE, &size, error);
    if (!bytes) return NULL;
    WrError why = {"out of memory"};
    WrSheet *sheet = malloc(sizeof *sheet);
    if (sheet) *sheet = (WrSheet){.app = app, .path = strdup(path)};
    bool loaded = sheet && sheet->path && wr_sheet_parse(sheet, bytes, size, &why);
    free(bytes);
    if (loaded) return sheet;
    wr_sheet_free(sheet);
    wr_fail(error, "cannot load the sprite sheet %s: %s", path, why.message);
    return NULL;
}

const WrSheet *wr_sheet(WrApp *app, const char *path) {
    static const WrAssetKind kind = {load_asset, free_asset};
    return wr_asset(app, &kind, path, 0);
}

const WrSprite *wr_sheet_find(const WrSheet *sheet, const char *name) {
    const Entry *entry = sheet ? wr_table_find(&sheet->sprites, name, 0) : NULL;
    return entry ? &entry->sprite : NULL;
}
