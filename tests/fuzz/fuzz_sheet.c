/* The sprite-sheet reader. Every sprite that it gives is then played and drawn. */
#include "app/app.h"
#include "graphics/sheet.h"

#include <warren/anim.h>

#include <cJSON.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static WrApp *the_app(void) {
    static const WrScene idle = {.name = "idle"};
    static WrApp *app;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (!app)
        app = wr_app_open(
            &(WrAppDesc){.first_scene = &idle, .width = 32, .height = 32, .headless = true}, NULL);
    if (!app) abort();
    return app;
}

static void play(WrApp *app, const WrSprite *sprite) {
    static const int ticks[] = {0, 7, 1000, INT32_MAX};
    for (int i = 0; sprite && i < 2 * WR_COUNT(ticks); i++) {
        WrAnim anim = {sprite, ticks[i / 2], i % 2};
        if (wr_anim_frame(&anim) < 0 || wr_anim_frame(&anim) >= sprite->frames) abort();
        WrDrawStyle style = {
            .scale = (float)(i % 3), .flip_x = i & 2, .flip_y = i & 4, .angle = i == 5 ? 30 : 0};
        wr_draw_anim(app, &anim, 9, 9, &style);
    }
}

/* Any key or string of the file may be a sprite's name. */
static void play_all(const WrSheet *sheet, const cJSON *json) {
    for (; json; json = json->next) {
        if (json->string) play(sheet->app, wr_sheet_find(sheet, json->string));
        if (json->valuestring) play(sheet->app, wr_sheet_find(sheet, json->valuestring));
        play_all(sheet, json->child);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (memchr(data, '/', size)) return -1; /* so that no path leads out of the folder */
    const char *assets = getenv("WARREN_ASSETS");
    char path[WR_MAX_PATH];
    snprintf(path, sizeof path, "%s/icon.json", assets ? assets : "assets");
    WrSheet *sheet = malloc(sizeof *sheet);
    if (!sheet) abort();
    *sheet = (WrSheet){.app = the_app(), .path = strdup(path)};
    WrError why = {""};
    if (wr_sheet_parse(sheet, (const char *)data, size, &why)) {
        cJSON *root = cJSON_ParseWithLength((const char *)data, size);
        play(sheet->app, wr_sheet_find(sheet, ""));
        play_all(sheet, root);
        cJSON_Delete(root);
    } else if (!why.message[0]) {
        abort();
    }
    wr_sheet_free(sheet);
    return 0;
}
