#include "view/watch/locks.h"

#include "view/maze/art.h"

static uint32_t color_of(int number) {
    static const uint32_t colors[WG_MAX_KEYS] = {GOLD, SKY, POPPY, LIME, LILAC, ICE, AMBER, BONE};
    return colors[wr_clamp(number, 1, WG_MAX_KEYS) - 1];
}

/* The number is on the bow of a key, or on the body of a padlock. */
void locks_draw_badge(WrApp *app, WrPoint middle, int number, bool key) {
    middle.x -= key ? 3 : 0;
    wr_draw_sprite(app, maze_sprite(app, key ? "badge-key" : "badge-lock"), middle.x, middle.y,
                   &(WrDrawStyle){.tint = wr_rgb(color_of(number))});
    WrTextStyle style = {.color = wr_rgb(INK), .align = WR_ALIGN_CENTER};
    wr_draw_textf(app, middle.x + 1, middle.y - UI_LINE / 2, &style, "%d", number);
}

static WrRect rect_of(MapScale scale, const WgRoom *room) {
    return minimap_rect(scale, (WrRect){room->x, room->y, room->w, room->h});
}

void locks_draw(WrApp *app, const WgFloor *floor, MapScale scale, int locks, int keys) {
    for (const WgRoom *room = floor->rooms; room < floor->rooms + floor->room_count; room++)
        if (room->zone > 0 && locks >> room->zone & 1 && room->kind == WG_ROOM_NORMAL)
            wr_draw_outline(app, rect_of(scale, room), wr_rgb(color_of(room->zone)));

    for (const WgDoor *door = floor->doors; door < floor->doors + floor->door_count; door++) {
        if (door->key == 0 || !(locks >> door->key & 1)) continue;
        WrRect gap = minimap_door_rect(scale, door->cells[0], floor->places[door->places[0]].side);
        locks_draw_badge(app, ui_middle(gap), door->key, false);
    }
    for (const WgRoom *room = floor->rooms; room < floor->rooms + floor->room_count; room++)
        if (room->key > 0 && keys >> room->key & 1)
            locks_draw_badge(app, ui_middle(rect_of(scale, room)), room->key, true);
}
