/* The world is the warren cut through, with the grass at y = 0 and a tunnel for each floor. */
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
    TUNNEL = 31,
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
        .pose = risen > 0                      ? "up"
                : depth == 0 && walked >= 0.5F ? "down-still"
                                               : "side",
        .leftward = side < 0,
    };
}

static bool is_relit(const Frame *frame, int depth) {
    return LAST_DEPTH - depth < frame->values[VALUE_LAMPS];
}

/* A number that looks random, and is the same each time. */
static int scatter(int index, int range) {
    uint32_t mixed = (uint32_t)index * 2654435761U;
    return (int)((mixed ^ mixed >> 15) * 2246822519U >> 16) % range;
}

static void draw_storey(WrApp *app, const Content *content, const Frame *frame, int depth) {
    static const uint32_t rocks[LAST_DEPTH][3] = {{PEAT, SOIL, OCHRE},
                                                  {PINE, MOSS, LEAF},
                                                  {DEEP, BLUE, SKY},
                                                  {NIGHT, PLUM, VIOLET},
                                                  {PEAT, WINE, BRICK}};
    const uint32_t *rock = rocks[depth - 1];
    int ground = depth * STOREY, ladder = MIDDLE + ladder_side(depth) * REACH;
    wr_draw_rect(app, (WrRect){0, ground - STOREY + 2, WIDTH, 3 * STOREY}, wr_rgb(rock[1]));
    for (int i = 0; i < 70; i++) {
        int x = scatter(depth * 200 + i, WIDTH), y = ground - scatter(depth * 300 + i, STOREY - 3);
        wr_draw_rect(app, (WrRect){x, y, 2 + i % 4, 1 + i % 2}, wr_rgb(rock[i % 3 ? 0 : 2]));
    }
    for (int x = MIDDLE - REACH - 20; x < MIDDLE + REACH + 20; x += 4) {
        int height = TUNNEL + scatter(depth * 500 + x, 4);
        wr_draw_rect(app, (WrRect){x, ground - height, 4, height}, wr_rgb(rock[0]));
        wr_draw_rect(app, (WrRect){x, ground, 4, 1 + height % 2}, wr_rgb(rock[2]));
    }
    wr_draw_rect(app, (WrRect){ladder - 9, ground - STOREY, 18, STOREY}, wr_rgb(rock[0]));
    for (int y = ground - STOREY + 1; y < ground; y += 5)
        wr_draw_rect(app, (WrRect){ladder - 5, y, 10, 1}, wr_rgb(SAND));
    for (int rail = -6; rail <= 5; rail += 11)
        wr_draw_rect(app, (WrRect){ladder + rail, ground - STOREY, 1, STOREY}, wr_rgb(OCHRE));
    ui_draw_animated(app, art_icon(app, content, is_relit(frame, depth) ? "lit-lamp" : "dead-lamp"),
                     (WrPoint){MIDDLE, ground}, 1);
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
    static const uint32_t night[] = {INK, INK, NIGHT, NIGHT, DUSK, DEEP};
    static const uint32_t morning[] = {BLUE, SKY, LILAC, CORAL, AMBER, GOLD};
    int band = SKY_HEIGHT / WR_COUNT(night);
    for (int i = 0; i < WR_COUNT(night); i++) {
        WrRect rect = {0, i * band - SKY_HEIGHT, WIDTH, band};
        wr_draw_rect(app, rect, wr_rgb(night[i]));
        wr_draw_rect(app, rect, wr_faded(wr_rgb(morning[i]), dawn));
        for (int line = 1; line <= 2; line++) { /* each band frays into the one above */
            WrRect fray = {0, rect.y - line * (line + 1), WIDTH, 1};
            wr_draw_rect(app, fray, wr_rgb(night[i]));
            wr_draw_rect(app, fray, wr_faded(wr_rgb(morning[i]), dawn));
        }
    }
    for (int i = 0; i < 60; i++) {
        bool bright = (i + (int)(wr_app_ticks(app) / 40 % 7)) % 7 < 2;
        wr_draw_rect(app, (WrRect){scatter(i + 1, WIDTH), scatter(i + 99, 90) - SKY_HEIGHT, 1, 1},
                     wr_faded(wr_rgb(bright ? WHITE : STONE), 1 - dawn));
    }
    wr_draw_circle(app, 60, -102, 9, wr_faded(wr_rgb(BONE), 1 - dawn));
    wr_draw_circle(app, 65, -104, 8, wr_faded(wr_rgb(INK), 1 - dawn));
    wr_draw_circle(app, MIDDLE, -22 - 30 * dawn, 20, wr_faded(wr_rgb(WHITE), dawn));
    for (int x = 0; x < WIDTH; x += 2) {
        int from_crest = (x + 30) % 130 - 65, hill = 34 - from_crest * from_crest / 220;
        WrRect slice = {x, -hill, 2, hill};
        wr_draw_rect(app, slice, wr_rgb(PINE));
        wr_draw_rect(app, slice, wr_faded(wr_rgb(MOSS), dawn));
        int blade = 1 + scatter(x + 7, 3);
        wr_draw_rect(app, (WrRect){x, -blade, 2, blade + 2}, wr_rgb(dawn > 0.5F ? LEAF : MOSS));
    }
}

static void draw_neighbours(WrApp *app, const Content *content, float age) {
    static const char *const names[] = {"rat", "mole", "hedgehog", "snail", "toad", "crab"};
    for (int i = 0; i < WR_COUNT(names); i++) {
        int side = i % 2 ? 1 : -1, home = 44 + i / 2 * 28;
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
        char name[96];
        snprintf(name, sizeof name, "%s-%s", content_describe(content, who ? who : "").sprite,
                 place.pose);
        const WrSprite *sprite = art_icon(app, content, name);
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
    float risen = share(age, 0, LAST_DEPTH * STOREY_TICKS);
    WrCamera camera = {.scale = 2, .y = (1 - risen) * LAST_DEPTH * STOREY - SKY_HEIGHT};
    wr_draw_clear(app, wr_rgb(INK));
    wr_draw_camera(app, &camera);
    for (int depth = 1; depth <= LAST_DEPTH; depth++) draw_storey(app, content, frame, depth);
    draw_darkness(app, frame, place_at(age));
    draw_sky(app, lamps == LAST_DEPTH ? share(age, FINALE_CLIMB_TICKS, DAWN_TICKS) : 0);
    if (lamps == LAST_DEPTH) draw_neighbours(app, content, age);
    draw_explorers(app, content, frame, age);
    wr_draw_camera(app, NULL);
    draw_caption(app, lamps, age);
}
