#include "view/show.h"

#include <stdlib.h>

static void draw_show(Rig *rig) {
    Show *show = rig->data;
    dungeon_view.draw(show->view, rig->app, 1);
}

WrApp *show_app(Rig *rig) {
    WrAppDesc desc = {.width = CANVAS_WIDTH, .height = CANVAS_HEIGHT, .headless = true};
    return rig->app ? rig->app : rig_open(rig, desc);
}

void show_build_room(Show *show, int width, int height) {
    show->frame.width = width;
    show->frame.height = height;
    show->frame.tiles = show->tiles;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            show->tiles[y * width + x] =
                x % (width - 1) && y % (height - 1) ? TILE_FLOOR : TILE_WALL;
}

Sprite *show_add(Show *show, Sprite sprite) {
    if (sprite.role != SPRITE_PLAYER) sprite.id = show->frame.sprite_count;
    show->frame.sprites[show->frame.sprite_count] = sprite;
    return &show->frame.sprites[show->frame.sprite_count++];
}

void show_join(Show *show, int x, int y) {
    int seat = show->frame.player_count++;
    const char *name = seat == 0 ? "wick" : "flick";
    show->frame.players[seat] =
        (FramePlayer){name, "spark", .health = 6, .max_health = 6, .hop = 100};
    show_add(show, (Sprite){-seat, name, x, y, .role = SPRITE_PLAYER, .owner = seat});
}

void show_ticks(Show *show, int count) {
    for (int i = 0; i < count; i++) {
        show->frame.tick++;
        dungeon_view.tick(show->view, show->rig->app, &show->frame);
        show->frame.event_count = 0;
    }
}

Show *show_open(Rig *rig, ViewOptions options) {
    Show *show = test_calloc(1, sizeof *show);
    show->rig = rig;
    show->options = options;
    show->options.content = shipped_entries();
    show->view = dungeon_view.create(show_app(rig), &(Setup){.depth = 1}, &show->options);
    assert_non_null(show->view);
    show_build_room(show, CELL_WIDTH, CELL_HEIGHT);
    show->frame.tick = SETTLE_TICKS; /* as in a game that was loaded: no banner, and full light */
    show->frame.values[VALUE_DEPTH] = 1;
    show->frame.values[VALUE_LIGHT] = 6 * FRAME_UNIT;
    show->frame.values[VALUE_MAX_OIL] = 100;
    show_join(show, MIDDLE_X, MIDDLE_Y);
    show_ticks(show, 1);
    return show;
}

void show_close(Show *show) {
    show->rig->draw = NULL;
    dungeon_view.destroy(show->view);
    test_free(show);
}

void show_event(Show *show, Event event) {
    show->frame.events[show->frame.event_count++] = event;
    show_ticks(show, 1);
}

Picture show_picture(Show *show) {
    show->rig->data = show;
    show->rig->draw = draw_show;
    return rig_canvas(show->rig);
}

Picture picture_with(Rig *rig, ViewOptions options, Sprite sprite, int ticks) {
    Show *show = show_open(rig, options);
    sprite.x = sprite.y = 3 * FRAME_UNIT;
    show_add(show, sprite);
    show_ticks(show, ticks);
    Picture picture = show_picture(show);
    show_close(show);
    return picture;
}

int count_color(Picture picture, WrRect area, uint32_t rgb) {
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) count += picture_at(picture, x, y) == rgb;
    free(picture.pixels);
    return count;
}

int count_changes(Picture a, Picture b, WrRect area) {
    enum { PLAIN_TO_SEE = 40 }; /* in any channel */
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            WrColor one = wr_rgb(picture_at(a, x, y)), other = wr_rgb(picture_at(b, x, y));
            count += wr_max(abs(one.r - other.r),
                            wr_max(abs(one.g - other.g), abs(one.b - other.b))) >= PLAIN_TO_SEE;
        }
    free(a.pixels);
    free(b.pixels);
    return count;
}
