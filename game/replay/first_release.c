#include "replay/first_release.h"

#include "content/effects.h"

#include <string.h>

/* A shot's effects were among its looks, at the places that they still have in `effects`. */
enum { OLD_EFFECTS = 0x1fff << 5, OLD_LOOK_ITEM = 1 << 18 };
_Static_assert(EFFECT_BURNING == 1 << 5 && EFFECT_RETURN == 1 << 17, "replays hold these numbers");

static const struct {
    const char *name;
    SpriteRole role;
} roles[] = {
    {"shot", SPRITE_SHOT},     {"enemy-shot", SPRITE_ENEMY_SHOT}, {"warning", SPRITE_WARNING},
    {"lit-bomb", SPRITE_BOMB}, {"coin", SPRITE_PICKUP},           {"key", SPRITE_PICKUP},
    {"bomb", SPRITE_PICKUP},   {"heart", SPRITE_PICKUP},          {"half-heart", SPRITE_PICKUP},
    {"chest", SPRITE_CHEST},   {"locked-chest", SPRITE_CHEST},    {"open-chest", SPRITE_CHEST},
};

static const char *const floors[LAST_DEPTH] = {"burrows", "mossworks", "drowned-halls",
                                               "crystal-hollow", "ember-deep"};

static SpriteRole role_of(const Sprite *sprite) {
    if (sprite->id == 0) return SPRITE_PLAYER;
    if (sprite->look & OLD_LOOK_ITEM) return SPRITE_OFFER;
    for (int i = 0; i < WR_COUNT(roles); i++)
        if (strcmp(roles[i].name, sprite->name) == 0) return roles[i].role;
    return SPRITE_CREATURE;
}

void first_release_complete(Frame *frame) {
    if (frame->player_count > 0) return;
    for (Sprite *sprite = frame->sprites; sprite < frame->sprites + frame->sprite_count; sprite++) {
        sprite->role = role_of(sprite);
        if (sprite->role == SPRITE_SHOT) sprite->effects = sprite->look & OLD_EFFECTS;
    }
    frame->labels[LABEL_FLOOR] = floors[frame->values[VALUE_DEPTH] - 1];
    frame->players[frame->player_count++] = (FramePlayer){
        .character = frame->sprites[0].name,
        .weapon = "spark",
        .health = frame->values[VALUE_HEALTH],
        .max_health = frame->values[VALUE_MAX_HEALTH],
        .item_count = frame->item_count,
    };
}
