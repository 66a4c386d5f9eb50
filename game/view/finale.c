/* The world is the warren cut through, with the grass at y = 0 and a tunnel for each floor.
 * tools/art/make_ending.py paints it, to the same sizes. */
#include "view/finale.h"

#include "view/art.h"
#include "view/ui.h"

#include <warren/camera.h>
#include <warren/light.h>

#include <stdio.h>

enum {
    WIDTH = CANVAS_WIDTH / 2,
    MIDDLE = WIDTH / 2,
    SKY_HEIGHT = 120,
    STOREY = 46,
    REACH = 100, /* from the middle to a ladder */
    WALK_TICKS = 90,
    LADDER_TICKS = 30,
    STOREY_TICKS = WALK_TICKS + LADDER_TICKS,
    FOLLOW_TICKS = 9, /* by which the second player lags */
    DAWN_TICKS = 150,
    CAPTION_TOP = UI_BOTTOM - 34,
};

typedef struct {
    float x, y;
    const char *pose;
    bool leftward;
} Place;

static float share(float age, int start, int ticks) {
    float done = (age - (float)start) / (float)ticks;
    return done < 0 ? 0 : done > 1 ? 1 : done;
}

/* The side of the ladder that leads up from a depth. */
static int ladder_side(int depth) {
    return depth % 2 ? 1 : -1;
}

static Place place_at(float age) {
    int climbed = wr_clamp((int)age / STOREY_TICKS, 0, LAST_DEPTH);
    int depth = LAST_DEPTH - climbed, side = ladder_side(depth), start = climbed * STOREY_TICKS;
    float walked = share(age, start, WALK_TICKS);
    if (depth == 0 && walked > 0.5F) walked = 0.5F;
    float risen = depth > 0 ? share(age, start + WALK_TICKS, LADDER_TICKS) : 0;
    return (Place){
        .x = MIDDLE + (float)(side * REACH) * (2 * walked - 1),
        .y = ((float)depth - risen) * STOREY,
        .pose = risen > 0                      ? "-up"
                : depth == 0 && walked >= 0.5F ? "-down-still"
                                               : "-side",
        .leftward = side < 0,
    };
}

static bool is_relit(const Frame *frame, int depth) {
    return LAST_DEPTH - depth < frame->values[VALUE_LAMPS];
}

static void draw_backdrop(WrApp *app, const char *name, float x, float y, float opacity) {
    wr_draw_sprite(app, wr_sheet_find(wr_sheet(app, "sprites/ending.json"), name), x, y,
                   &(WrDrawStyle){.tint = wr_faded(wr_rgb(0xffffff), opacity)});
}

/* The one below the last floor is solid rock. */
static void draw_storey(WrApp *app, const Content *content, const Frame *frame, int depth) {
    char name[32];
    snprintf(name, sizeof name, "storey-%d", depth);
    draw_backdrop(app, name, 0, (float)((depth - 1) * STOREY), 1);
    if (depth > LAST_DEPTH) return;
    ui_draw_animated(app, art_icon(app, content, is_relit(frame, depth) ? "lit-lamp" : "dead-lamp"),
                     (WrPoint){MIDDLE, depth * STOREY}, 1);
}

static void draw_darkness(WrApp *app, const Frame *frame, Place lantern) {
    wr_light_begin(app, wr_rgb(STONE));
    wr_light_add(app, &(WrLight){lantern.x, lantern.y - 8, 64, wr_rgb(CREAM)});
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        if (is_relit(frame, depth))
            wr_light_add(app, &(WrLight){MIDDLE, (float)(depth * STOREY - 20), 110, wr_rgb(GOLD)});
    wr_light_end(app);
}

/* `dawn` goes from 0, night, to 1. */
static void draw_sky(WrApp *app, float dawn) {
    draw_backdrop(app, "sky-night", 0, -SKY_HEIGHT, 1);
    draw_backdrop(app, "sky-dawn", 0, -SKY_HEIGHT, dawn);
    draw_backdrop(app, "sun", MIDDLE, -22 - 26 * dawn, dawn);
    draw_backdrop(app, "meadow-night", 0, -SKY_HEIGHT, 1);
    draw_backdrop(app, "meadow-dawn", 0, -SKY_HEIGHT, dawn);
}

static void draw_neighbours(WrApp *app, const Content *content, float age) {
    static const char *const names[] = {"rat", "mole", "hedgehog", "snail", "toad", "crab"};
    for (int i = 0; i < WR_COUNT(names); i++) {
        int side = i % 2 ? 1 : -1, home = 34 + i / 2 * 21;
        float come = share(age, FINALE_CLIMB_TICKS + i * 15, DAWN_TICKS);
        int phase = ((int)age + i * 11) % 40, hop = phase < 16 ? phase * (16 - phase) / 16 : 0;
        float x = MIDDLE + (float)side * ((float)home + (1 - come) * (MIDDLE - 20));
        wr_draw_sprite(app, art_icon(app, content, names[i]), x, (float)-hop,
                       &(WrDrawStyle){.flip_x = side > 0, .frame = (int)age / 8});
    }
}

static void draw_explorers(WrApp *app, const Content *content, const Frame *frame, float age) {
    for (int seat = frame->player_count - 1; seat >= 0; seat--) {
        Place place = place_at(age - (float)(seat * FOLLOW_TICKS));
        float apart = share(age, LAST_DEPTH * STOREY_TICKS, WALK_TICKS / 2) * 10;
        if (frame->player_count > 1) place.x += seat ? apart : -apart;
        const char *who = frame->players[seat].character;
        const char *name = content_describe(content, who).sprite;
        const WrSprite *sprite = art_variant(app, content, name, place.pose);
        if (!sprite) sprite = art_icon(app, content, who); /* it need have no still pictures */
        if (sprite)
            wr_draw_sprite(
                app, sprite, place.x, place.y,
                &(WrDrawStyle){.flip_x = place.leftward, .frame = (int)age / sprite->ticks});
    }
}

static void draw_caption(WrApp *app, int lamps, float age) {
    static const char *const endings[LAST_DEPTH + 1] = {
        "One small flame comes home.\nBelow, the five old lamps stay cold.",
        "One old lamp burns again.\nFour more wait in the dark.",
        "Two old lamps burn again.\nThree more wait in the dark.",
        "Three old lamps burn again.\nTwo more wait in the dark.",
        "Four old lamps burn again.\nWith one more, the morning would come.",
        "All five lamps burn, and morning comes to the warren.\nEveryone is up to see it.",
    };
    const char *text = age >= FINALE_CLIMB_TICKS ? endings[lamps]
                       : age >= FINALE_CLIMB_TICKS / 2.0F
                           ? "It is a long way up,\nand the lantern lasts."
                           : "The thing that ate the lamps is gone.\nIt is time to go home.";
    wr_draw_rect(app, (WrRect){0, CAPTION_TOP, CANVAS_WIDTH, CANVAS_HEIGHT}, wr_rgb(INK));
    WrTextStyle style = ui_text(CREAM, WR_ALIGN_CENTER);
    wr_draw_text(app, text, CANVAS_WIDTH / 2, CAPTION_TOP + 8, &style);
}

void finale_draw(WrApp *app, const Content *content, const Frame *frame, float age) {
    int lamps = wr_clamp(frame->values[VALUE_LAMPS], 0, LAST_DEPTH);
    float risen = share(age, WALK_TICKS / 2, LAST_DEPTH * STOREY_TICKS);
    WrCamera camera = {.scale = 2, .y = (1 - risen) * LAST_DEPTH * STOREY - SKY_HEIGHT};
    wr_draw_clear(app, wr_rgb(INK));
    wr_draw_camera(app, &camera);
    for (int depth = 1; depth <= LAST_DEPTH + 1; depth++) draw_storey(app, content, frame, depth);
    draw_darkness(app, frame, place_at(age));
    draw_sky(app, lamps == LAST_DEPTH ? share(age, FINALE_CLIMB_TICKS, DAWN_TICKS) : 0);
    if (lamps == LAST_DEPTH) draw_neighbours(app, content, age);
    draw_explorers(app, content, frame, age);
    wr_draw_camera(app, NULL);
    draw_caption(app, lamps, age);
}
