#include "view/dungeon/cast.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A step longer than this is a leap to another place, and is not smoothed. */
enum { LONGEST_STEP = 2 * TILE_PIXELS, OLDEST = 1 << 20 };

static const Traits all_traits[] = {
    {"shot", ROLE_SHOT, GOLD},
    {"enemy-shot", ROLE_ENEMY_SHOT, DANGER},
    {"warning", ROLE_WARNING, RED},
    {"lit-bomb", ROLE_LIT_BOMB, AMBER},
    {"coin", ROLE_PICKUP, GOLD},
    {"key", ROLE_PICKUP, GOLD},
    {"bomb", ROLE_PICKUP, MIST},
    {"heart", ROLE_PICKUP, CORAL},
    {"half-heart", ROLE_PICKUP, CORAL},
    {"chest", ROLE_CHEST, OCHRE},
    {"locked-chest", ROLE_CHEST, GOLD},
    {"open-chest", ROLE_CHEST, OCHRE},
    {"rat", .rgb = MIST},
    {"bat", .rgb = LILAC, .hovers = true},
    {"puffcap", .rgb = RED},
    {"beetle", .rgb = SKY},
    {"boar", .rgb = OCHRE},
    {"toad", .rgb = LIME},
    {"slime", .rgb = SKY},
    {"slimelet", .rgb = SKY},
    {"hive", .rgb = AMBER},
    {"gnat", .rgb = GOLD, .hovers = true},
    {"mole-king", .rgb = STONE},
    {"brood-mother", .rgb = VIOLET},
    {"bog-toad", .rgb = LIME},
    {"gloom-moth", .rgb = LILAC, .hovers = true},
    {"lamp-eater", .rgb = AMBER},
};

const Traits *traits_of(const char *name) {
    static const Traits plain = {"", ROLE_CREATURE, BONE};
    for (int i = 0; name && i < WR_COUNT(all_traits); i++)
        if (strcmp(all_traits[i].name, name) == 0) return &all_traits[i];
    return &plain;
}

static const char *suffix_of(const Sprite *sprite) {
    static const char *const walking[FACING_COUNT] = {"-down", "-up", "-side", "-side"};
    static const char *const still[FACING_COUNT] = {"-down-still", "-up-still", "-side-still",
                                                    "-side-still"};
    static const char *const poses[POSE_COUNT] = {
        [POSE_WINDUP] = "-windup", [POSE_ATTACK] = "-attack", [POSE_HIDDEN] = "-hidden"};
    if (sprite->id != 0) return poses[sprite->pose];
    return (sprite->pose == POSE_MOVE ? walking : still)[sprite->facing];
}

const WrSprite *cast_art(const WrSheet *sheet, const Sprite *sprite) {
    const char *suffix = suffix_of(sprite);
    char name[64];
    if (suffix) snprintf(name, sizeof name, "%s%s", sprite->name, suffix);
    const WrSprite *posed = suffix ? wr_sheet_find(sheet, name) : NULL;
    return posed || sprite->pose == POSE_HIDDEN ? posed : wr_sheet_find(sheet, sprite->name);
}

static Figure figure_new(const WrSheet *sheet, const Sprite *sprite) {
    Figure figure = {
        .sprite = *sprite,
        .traits = traits_of(sprite->name),
        .art = cast_art(sheet, sprite),
        .faces_left = sprite->facing == FACING_LEFT,
    };
    figure.role = sprite->id == 0                ? ROLE_PLAYER
                  : sprite->role == SPRITE_OFFER ? ROLE_ITEM
                                                 : figure.traits->role;
    figure.from = figure.to = spot_of(sprite->x, sprite->y);
    figure.from_height = figure.to_height = pixels_of(sprite->height);
    return figure;
}

static void carry_on(Figure *figure, const Figure *before) {
    figure->age = wr_min(before->age + 1, OLDEST);
    /* A creature has no front or back view, so it keeps the side that it last showed. */
    if (figure->role == ROLE_CREATURE && figure->sprite.facing < FACING_LEFT)
        figure->faces_left = before->faces_left;
    if (fabsf(figure->to.x - before->to.x) + fabsf(figure->to.y - before->to.y) > LONGEST_STEP)
        return;
    figure->from = before->to;
    figure->from_height = before->to_height;
}

/* Sprites mostly keep their order, so a search from the last one found is short. */
static int index_of(const Figure *figures, int count, int id, int start) {
    for (int step = 0; step < count; step++)
        if (figures[(start + step) % count].sprite.id == id) return (start + step) % count;
    return -1;
}

static void insert_in_order(Cast *cast, int index) {
    int place = index;
    for (; place > 0 && cast->figures[cast->order[place - 1]].to.y > cast->figures[index].to.y;
         place--)
        cast->order[place] = cast->order[place - 1];
    cast->order[place] = index;
}

void cast_update(Cast *cast, const WrSheet *sheet, const Frame *frame, bool cut) {
    int count_before = cut ? 0 : cast->count, last_found = 0;
    memcpy(cast->before, cast->figures, (size_t)count_before * sizeof(Figure));
    const char *boss = frame->labels[LABEL_BOSS];
    cast->count = frame->sprite_count;
    for (int i = 0; i < cast->count; i++) {
        cast->figures[i] = figure_new(sheet, &frame->sprites[i]);
        cast->figures[i].boss = boss && strcmp(boss, frame->sprites[i].name) == 0;
        int found = index_of(cast->before, count_before, frame->sprites[i].id, last_found);
        if (found >= 0) {
            carry_on(&cast->figures[i], &cast->before[found]);
            last_found = found;
        }
        insert_in_order(cast, i);
    }
}

const Figure *cast_find(const Cast *cast, int id) {
    int found = index_of(cast->figures, cast->count, id, 0);
    return found < 0 ? NULL : &cast->figures[found];
}

Spot figure_ground(const Figure *figure, float blend) {
    return spot_between(figure->from, figure->to, blend);
}

Spot figure_aloft(const Figure *figure, float blend) {
    float height = figure->from_height + (figure->to_height - figure->from_height) * blend;
    return spot_moved(figure_ground(figure, blend), 0, -height);
}
