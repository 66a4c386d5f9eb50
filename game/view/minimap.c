/* A floor's map. Each thing it tells has a shape as well as a colour: a glimpsed room is dashed, a
 * special one has an icon, and the current one holds the explorer. */
#include "view/minimap.h"

#include "view/maze/art.h"
#include "view/ui.h"

#include <assert.h>
#include <limits.h>

enum {
    LEGEND_ZOOM = 4,
    LARGEST_ZOOM = 13,
    ICON = 9,
    ROOMY = 20, /* the height from which a room has thick walls and large icons */
    DASH = 2,
};

typedef struct {
    const char *icon, *title;
    uint32_t floor, wall;
} RoomLook;

static const RoomLook looks[WG_ROOM_KIND_COUNT] = {
    [WG_ROOM_START] = {"map-start", "Start", MOSS, LEAF},
    [WG_ROOM_NORMAL] = {NULL, "Room", SLATE, STONE},
    [WG_ROOM_BOSS] = {"map-boss", "Boss", BRICK, RED},
    [WG_ROOM_TREASURE] = {"map-treasure", "Treasure", CLAY, AMBER},
    [WG_ROOM_SHOP] = {"map-shop", "Shop", BLUE, SKY},
    [WG_ROOM_SECRET] = {"map-secret", "Secret", PLUM, VIOLET},
};

static const struct {
    const char *icon, *title;
} features[FEATURE_COUNT] = {
    [FEATURE_LAMP] = {"map-dead-lamp", "Dead lamp"},
    [FEATURE_LIT_LAMP] = {"map-lit-lamp", "Relit lamp"},
    [FEATURE_ALTAR] = {"map-altar", "Altar"},
    [FEATURE_CHALLENGE] = {"map-challenge", "Challenge"},
};

/* The smallest at which an icon fits between a room's doors. */
static const MapScale corner_scale = {.pitch = {16, 14}, .gap = 3};

static MapScale scale_of(int zoom) {
    return (MapScale){.pitch = {5 * zoom, 3 * zoom + 3}, .gap = 1 + (2 * zoom + 1) / 3};
}

static MapScale centered(MapScale scale, WrRect cells, WrRect area) {
    WrRect rect = minimap_rect(scale, cells);
    scale.origin =
        (WrPoint){area.x + (area.w - rect.w) / 2 - rect.x, area.y + (area.h - rect.h) / 2 - rect.y};
    return scale;
}

MapScale minimap_fit(WrRect cells, WrRect area) {
    int zoom = LARGEST_ZOOM;
    for (; zoom > 1; zoom--) {
        WrRect rect = minimap_rect(scale_of(zoom), cells);
        if (rect.w <= area.w && rect.h <= area.h) break;
    }
    return centered(scale_of(zoom), cells, area);
}

WrRect minimap_rect(MapScale scale, WrRect cells) {
    return (WrRect){scale.origin.x + cells.x * scale.pitch.x,
                    scale.origin.y + cells.y * scale.pitch.y, cells.w * scale.pitch.x - scale.gap,
                    cells.h * scale.pitch.y - scale.gap};
}

static int wall_width(MapScale scale) {
    return scale.pitch.y - scale.gap >= ROOMY ? 2 : 1;
}

/* A door spans the gap and the wall on either side of it. */
WrRect minimap_door_rect(MapScale scale, WrPoint cell, WgSide side) {
    if (side == WG_UP || side == WG_LEFT) cell = wg_beside(cell, side);
    WrRect room = minimap_rect(scale, (WrRect){cell.x, cell.y, 1, 1});
    int wall = wall_width(scale), length = scale.gap + 2 * wall;
    int width = wr_max(room.h / 4, 2) + 1;
    if (side == WG_LEFT || side == WG_RIGHT)
        return (WrRect){room.x + room.w - wall, room.y + (room.h - width) / 2, length, width};
    return (WrRect){room.x + (room.w - width) / 2, room.y + room.h - wall, width, length};
}

static WrRect cells_of(const struct ChartRoom *room) {
    assert(room->w > 0 && room->h > 0);
    return (WrRect){room->x, room->y, room->w, room->h};
}

void minimap_draw_dashes(WrApp *app, WrRect rect, uint32_t rgb) {
    for (int x = 0; x < rect.w; x += 2 * DASH) {
        int length = wr_min(DASH, rect.w - x);
        wr_draw_rect(app, (WrRect){rect.x + x, rect.y, length, 1}, wr_rgb(rgb));
        wr_draw_rect(app, (WrRect){rect.x + x, rect.y + rect.h - 1, length, 1}, wr_rgb(rgb));
    }
    for (int y = 0; y < rect.h; y += 2 * DASH) {
        int length = wr_min(DASH, rect.h - y);
        wr_draw_rect(app, (WrRect){rect.x, rect.y + y, 1, length}, wr_rgb(rgb));
        wr_draw_rect(app, (WrRect){rect.x + rect.w - 1, rect.y + y, 1, length}, wr_rgb(rgb));
    }
}

static void draw_chamber(WrApp *app, WrRect rect, int wall, uint32_t floor_rgb, uint32_t wall_rgb) {
    WrRect floor = {rect.x + wall, rect.y + wall, rect.w - 2 * wall, rect.h - 2 * wall};
    wr_draw_rect(app, (WrRect){rect.x, rect.y + rect.h, rect.w, wall}, wr_rgba(INK, 160));
    wr_draw_rect(app, rect, wr_rgb(wall_rgb));
    wr_draw_rect(app, floor, wr_rgb(floor_rgb));
    if (wall > 1) wr_draw_rect(app, (WrRect){floor.x, floor.y, floor.w, wall}, wr_rgba(INK, 90));
}

/* The explorer stands beside the room's own icon, or in its place if there is no space for both. */
static void draw_icons(WrApp *app, WrRect rect, int size, const char *icon, bool current) {
    WrPoint at = ui_middle(rect);
    if (icon && current && rect.w >= 2 * ICON * size) {
        maze_sprite_draw(app, icon, (WrPoint){at.x + ICON * size / 2, at.y}, size);
        at.x -= ICON * size / 2;
    }
    if (current || icon) maze_sprite_draw(app, current ? "map-you" : icon, at, size);
}

void minimap_draw_room(WrApp *app, MapScale scale, const struct ChartRoom *room, bool current) {
    assert(room->kind >= 0 && room->kind < WG_ROOM_KIND_COUNT);
    const RoomLook *look = &looks[room->kind];
    WrRect rect = minimap_rect(scale, cells_of(room));
    int wall = wall_width(scale);
    if (current) {
        draw_chamber(app, rect, wall, MIST, WHITE);
    } else if (room->known == KNOWN_VISITED) {
        draw_chamber(app, rect, wall, look->floor, look->wall);
    } else {
        wr_draw_rect(app, rect, wr_rgb(NIGHT));
        minimap_draw_dashes(app, rect, look->wall);
    }
    const char *feature = features[room->feature].icon;
    draw_icons(app, rect, wall, feature ? feature : look->icon, current);
    if (room->loot > 0 && !current) {
        WrPoint corner = {rect.x + rect.w - 4 * wall + 1, rect.y + 3 * wall - 1};
        maze_sprite_draw(app, "map-loot", corner, wall);
    }
}

void minimap_draw_door(WrApp *app, MapScale scale, const struct ChartDoor *door) {
    WrPoint from = door->cells[0], to = door->cells[1];
    WgSide side =
        to.x != from.x ? (to.x > from.x ? WG_RIGHT : WG_LEFT) : (to.y > from.y ? WG_DOWN : WG_UP);
    WrRect rect = minimap_door_rect(scale, from, side);
    if (door->tile == TILE_DOOR_HIDDEN) {
        minimap_draw_dashes(app, rect, LILAC);
        maze_sprite_draw(app, "map-bomb", ui_middle(rect), 1);
        return;
    }
    wr_draw_rect(app, rect, wr_rgb(SAND));
    if (door->tile == TILE_DOOR_LOCKED) maze_sprite_draw(app, "map-lock", ui_middle(rect), 1);
}

static bool is_known(const Chart *chart, int room) {
    return room >= 0 && room < chart->room_count && chart->rooms[room].known != KNOWN_NOT;
}

static void draw_chart(WrApp *app, const Chart *chart, int current, MapScale scale, WrRect area) {
    wr_draw_clip(app, &area);
    for (int i = 0; i < chart->room_count; i++) {
        if (is_known(chart, i)) minimap_draw_room(app, scale, &chart->rooms[i], i == current);
    }
    for (int i = 0; i < chart->door_count; i++) {
        const struct ChartDoor *door = &chart->doors[i];
        if (is_known(chart, door->rooms[0]) && is_known(chart, door->rooms[1]))
            minimap_draw_door(app, scale, door);
    }
    wr_draw_clip(app, NULL);
}

void minimap_draw_corner(WrApp *app, const Chart *chart, int current, WrRect area) {
    if (!is_known(chart, current)) return;
    MapScale scale = centered(corner_scale, cells_of(&chart->rooms[current]), area);
    draw_chart(app, chart, current, scale, area);
}

void minimap_draw_full(WrApp *app, const Chart *chart, int current, WrRect area) {
    WrPoint low = {INT_MAX, INT_MAX}, high = {0, 0};
    for (int i = 0; i < chart->room_count; i++) {
        if (!is_known(chart, i)) continue;
        WrRect cells = cells_of(&chart->rooms[i]);
        low = (WrPoint){wr_min(low.x, cells.x), wr_min(low.y, cells.y)};
        high = (WrPoint){wr_max(high.x, cells.x + cells.w), wr_max(high.y, cells.y + cells.h)};
    }
    WrRect known = {low.x, low.y, high.x - low.x, high.y - low.y};
    if (known.w > 0) draw_chart(app, chart, current, minimap_fit(known, area), area);
}

/* Draws a legend's row, and moves `area` down to the next. */
static void draw_entry(WrApp *app, WrRect *area, struct ChartRoom room, const char *icon,
                       const char *label) {
    MapScale scale = scale_of(LEGEND_ZOOM);
    scale.origin = (WrPoint){area->x, area->y};
    room.w = room.h = 1;
    if (icon)
        maze_sprite_draw(app, icon, ui_middle(minimap_rect(scale, (WrRect){0, 0, 1, 1})), 1);
    else
        minimap_draw_room(app, scale, &room, false);
    WrTextStyle style = ui_text(MIST, WR_ALIGN_LEFT);
    wr_draw_text(app, label, area->x + scale.pitch.x + 2, area->y, &style);
    area->y += scale.pitch.y;
}

void minimap_draw_key(WrApp *app, WrRect area) {
    for (int kind = 0; kind < WG_ROOM_KIND_COUNT; kind++) {
        struct ChartRoom room = {.kind = kind, .known = KNOWN_VISITED};
        draw_entry(app, &area, room, NULL, looks[kind].title);
    }
    draw_entry(app, &area, (struct ChartRoom){0}, "map-lock", "Needs a key");
    draw_entry(app, &area, (struct ChartRoom){0}, "map-bomb", "Needs a bomb");
}

void minimap_draw_legend(WrApp *app, WrRect area) {
    struct ChartRoom glimpsed = {.kind = WG_ROOM_NORMAL, .known = KNOWN_GLIMPSED};
    draw_entry(app, &area, glimpsed, "map-you", "You are here");
    draw_entry(app, &area, glimpsed, NULL, "Not visited");
    draw_entry(app, &area, glimpsed, "map-loot", "Loot left");
    for (Feature feature = FEATURE_LAMP; feature < FEATURE_COUNT; feature++)
        draw_entry(app, &area, glimpsed, features[feature].icon, features[feature].title);
    minimap_draw_key(app, area);
}
