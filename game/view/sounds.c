/* From a frame's events to effects, by a table of cues, and from its values to music. The files
 * are made by tools/sound, which also sets how loud each one is. */
#include "view/sounds.h"

#include <math.h>
#include <string.h>

#define SOUND(name) "sounds/" name ".ogg"
#define MUSIC(name) "sounds/music-" name ".ogg"

#define WIDEST_PAN 0.6F /* nothing is ever in one ear only */
enum { WIDEST_PAN_TILES = 8 };

typedef struct {
    const char *name;
    const char *build; /* cues may ask for this in place of a name */
    float pitch;       /* the larger, the lower */
} Creature;

static const Creature creatures[] = {
    {"rat", "furry", 1.1F},          {"bat", "small", 1},          {"gnat", "small", 1.3F},
    {"puffcap", "furry", 0.9F},      {"boar", "furry", 0.7F},      {"beetle", "shelled", 1},
    {"hive", "shelled", 0.75F},      {"toad", "wet", 0.85F},       {"slime", "wet", 1},
    {"slimelet", "wet", 1.4F},       {"mole-king", "boss", 1},     {"bog-toad", "boss", 0.88F},
    {"brood-mother", "boss", 1.15F}, {"gloom-moth", "boss", 1.3F}, {"lamp-eater", "boss", 0.78F},
};

typedef enum {
    TUNED,  /* always at its own pitch */
    VARIED, /* a little different each time, so that it does not drum */
    VOICED, /* varied, about the pitch of the creature that the event names */
} Delivery;

static const float variation[] = {[TUNED] = 0, [VARIED] = 0.07F, [VOICED] = 0.04F};

typedef struct {
    EventKind kind;
    const char *name; /* the event's, or its creature's build; NULL suits any */
    const char *path;
    Delivery delivery;
    int rest; /* ticks before it can be heard again, or ten at once would be a roar */
} Cue;

/* An event gets the first cue that suits it. */
static const Cue cues[] = {
    {EVENT_SHOT, "beam", SOUND("shot-beam"), VARIED, 4},
    {EVENT_SHOT, "sling", SOUND("shot-sling"), VARIED, 4},
    {EVENT_SHOT, "swing", SOUND("shot-swing"), VARIED, 4},
    {EVENT_SHOT, "fireflies", SOUND("shot-fireflies"), VARIED, 4},
    {EVENT_SHOT, "scatter", SOUND("shot-scatter"), VARIED, 4},
    {EVENT_SHOT, NULL, SOUND("shot"), VARIED, 3},
    {EVENT_SHOT_ENDED, NULL, SOUND("shot-ended"), VARIED, 5},
    {EVENT_SHOT_BOUNCED, NULL, SOUND("shot-bounced"), VARIED, 6},
    {EVENT_SPARK_JUMPED, NULL, SOUND("spark"), VARIED, 6},
    {EVENT_ENEMY_WINDUP, "boss", SOUND("windup-boss"), VOICED, 12},
    {EVENT_ENEMY_WINDUP, NULL, SOUND("windup"), VOICED, 12},
    {EVENT_ENEMY_SHOT, NULL, SOUND("enemy-shot"), VOICED, 6},
    {EVENT_ENEMY_HIT, "boss", SOUND("hit-boss"), VOICED, 4},
    {EVENT_ENEMY_HIT, "wet", SOUND("hit-wet"), VOICED, 4},
    {EVENT_ENEMY_HIT, "shelled", SOUND("hit-shell"), VOICED, 4},
    {EVENT_ENEMY_HIT, NULL, SOUND("hit"), VOICED, 4},
    {EVENT_ENEMY_DIED, "small", SOUND("died-small"), VOICED, 4},
    {EVENT_ENEMY_DIED, "wet", SOUND("died-wet"), VOICED, 4},
    {EVENT_ENEMY_DIED, NULL, SOUND("died"), VOICED, 4},
    {EVENT_ENEMY_SPAWNED, NULL, SOUND("spawned"), VOICED, 8},
    {EVENT_ENEMY_LANDED, "boss", SOUND("landed-boss"), VOICED, 8},
    {EVENT_ENEMY_LANDED, "wet", SOUND("landed-wet"), VOICED, 6},
    {EVENT_ENEMY_LANDED, NULL, SOUND("landed"), VOICED, 6},
    {EVENT_BOSS_APPEARED, NULL, SOUND("boss-appeared"), VOICED, 60},
    {EVENT_BOSS_ENRAGED, NULL, SOUND("boss-enraged"), VOICED, 60},
    {EVENT_BOSS_DIED, NULL, SOUND("boss-died"), VOICED, 60},
    {EVENT_PLAYER_HURT, NULL, SOUND("hurt"), VARIED, 10},
    {EVENT_BOMB_PLACED, "chalk", SOUND("chalk"), VARIED, 6},
    {EVENT_BOMB_PLACED, NULL, SOUND("fuse"), VARIED, 6},
    {EVENT_EXPLOSION, "shot", SOUND("shot-burst"), VARIED, 6},
    {EVENT_EXPLOSION, NULL, SOUND("explosion"), VARIED, 6},
    {EVENT_ROCK_BROKEN, NULL, SOUND("rock"), VARIED, 6},
    {EVENT_PICKED_UP, "key", SOUND("key"), TUNED, 4},
    {EVENT_PICKED_UP, "bomb", SOUND("bomb"), TUNED, 4},
    {EVENT_PICKED_UP, "heart", SOUND("heart"), TUNED, 4},
    {EVENT_PICKED_UP, "half-heart", SOUND("half-heart"), TUNED, 4},
    {EVENT_PICKED_UP, "oil", SOUND("oil"), TUNED, 4},
    {EVENT_PICKED_UP, NULL, SOUND("coin"), TUNED, 4},
    {EVENT_ITEM_TAKEN, NULL, SOUND("item"), TUNED, 20},
    {EVENT_BOUGHT, NULL, SOUND("bought"), TUNED, 10},
    {EVENT_REFUSED, "key", SOUND("locked"), VARIED, 20},
    {EVENT_REFUSED, NULL, SOUND("refused"), TUNED, 20},
    {EVENT_CHEST_OPENED, NULL, SOUND("chest"), TUNED, 10},
    {EVENT_DOORS_SHUT, NULL, SOUND("doors-shut"), VARIED, 20},
    {EVENT_DOOR_UNLOCKED, NULL, SOUND("door-unlocked"), TUNED, 20},
    {EVENT_SECRET_FOUND, NULL, SOUND("secret"), TUNED, 30},
    {EVENT_ROOM_ENTERED, NULL, SOUND("room-entered"), VARIED, 10},
    {EVENT_ROOM_CLEARED, NULL, SOUND("room-cleared"), TUNED, 30},
    {EVENT_FLOOR_ENTERED, NULL, SOUND("floor-entered"), TUNED, 30},
    {EVENT_FOOTSTEP, NULL, SOUND("step"), VARIED, 6},
    {EVENT_HINT, NULL, SOUND("hint"), TUNED, 20},
    {EVENT_WON, NULL, SOUND("won"), TUNED, 60},
    {EVENT_LOST, NULL, SOUND("lost"), TUNED, 60},
    {EVENT_HOPPED, NULL, SOUND("hop"), VARIED, 6},
    {EVENT_CHARGED, NULL, SOUND("charged"), TUNED, 10},
    {EVENT_TOOL_USED, "flare", SOUND("tool-flare"), TUNED, 10},
    {EVENT_TOOL_USED, "spade", SOUND("tool-dig"), TUNED, 10},
    {EVENT_TOOL_USED, "horn", SOUND("tool-horn"), TUNED, 10},
    {EVENT_TOOL_USED, "bubble", SOUND("tool-bubble"), TUNED, 10},
    {EVENT_TOOL_USED, "rocket", SOUND("tool-rocket"), TUNED, 10},
    {EVENT_TOOL_USED, NULL, SOUND("tool"), TUNED, 10},
    {EVENT_DEED, NULL, SOUND("deed"), VARIED, 20},
    {EVENT_PAIR_MADE, NULL, SOUND("pair"), TUNED, 30},
    {EVENT_LAMP_LIT, NULL, SOUND("lamp-lit"), TUNED, 30},
    {EVENT_SACRIFICED, NULL, SOUND("sacrifice"), TUNED, 20},
    {EVENT_CHALLENGE_STARTED, NULL, SOUND("gong"), TUNED, 30},
    {EVENT_CHALLENGE_WON, NULL, SOUND("challenge-won"), TUNED, 30},
    {EVENT_FLAWLESS, NULL, SOUND("flawless"), TUNED, 60},
    {EVENT_REROLLED, NULL, SOUND("dice"), VARIED, 10},
    {EVENT_BLOCKED, NULL, SOUND("blocked"), VARIED, 6},
    {EVENT_ENEMY_MENDED, NULL, SOUND("mended"), VOICED, 20},
    {EVENT_STOLEN, NULL, SOUND("stolen"), TUNED, 15},
    {EVENT_PLAYER_JOINED, NULL, SOUND("joined"), TUNED, 15},
    {EVENT_PLAYER_LEFT, NULL, SOUND("left"), TUNED, 15},
    {EVENT_PLAYER_FELL, NULL, SOUND("fell"), TUNED, 30},
    {EVENT_PLAYER_ROSE, NULL, SOUND("rose"), TUNED, 30},
};
_Static_assert(WR_COUNT(cues) <= SOUNDS_MAX_CUES, "each cue needs a place in Sounds");

const WrSound *sounds_ui(WrApp *app, UiSound sound) {
    static const char *const paths[UI_SOUND_COUNT] = {
        [SOUND_MENU_MOVE] = SOUND("menu-move"),
        [SOUND_MENU_CHOOSE] = SOUND("menu-choose"),
        [SOUND_UNLOCK] = SOUND("unlock"),
    };
    return wr_sound(app, paths[sound]);
}

bool sounds_load(WrApp *app) {
    for (UiSound sound = 0; sound < UI_SOUND_COUNT; sound++)
        if (!sounds_ui(app, sound)) return false;
    return true;
}

static bool same(const char *name, const char *other) {
    return other && strcmp(name, other) == 0;
}

static Creature creature_named(const char *name) {
    for (int i = 0; i < WR_COUNT(creatures); i++)
        if (same(creatures[i].name, name)) return creatures[i];
    return (Creature){.pitch = 1};
}

/* -1 for an event that makes no sound. */
static int find_cue(const Event *event, Creature creature) {
    for (int i = 0; i < WR_COUNT(cues); i++) {
        const char *name = cues[i].name;
        if ((int)cues[i].kind != event->kind) continue;
        if (!name || same(name, event->name) || same(name, creature.build)) return i;
    }
    return -1;
}

/* The listener stands where the player does. */
static float pan_of(const Event *event, const Frame *frame) {
    float tiles = ((float)event->x - (float)frame->sprites[0].x) / FRAME_UNIT;
    return WIDEST_PAN * fminf(fmaxf(tiles / WIDEST_PAN_TILES, -1), 1);
}

static void play_event(Sounds *sounds, WrApp *app, const Frame *frame, const Event *event) {
    Creature creature = creature_named(event->name);
    int found = find_cue(event, creature);
    if (found < 0 || sounds->resting[found] > 0) return;

    const Cue *cue = &cues[found];
    sounds->resting[found] = cue->rest;
    WrSoundStyle style = {
        .pitch = cue->delivery == VOICED ? creature.pitch : 1,
        .vary = variation[cue->delivery],
        .pan = pan_of(event, frame),
    };
    wr_audio_play(app, wr_sound(app, cue->path), &style);
}

void sounds_menu_music(WrApp *app) {
    wr_audio_music(app, wr_sound(app, MUSIC("title")));
}

void sounds_ending_music(WrApp *app) {
    wr_audio_music(app, wr_sound(app, MUSIC("ending")));
}

static const char *floor_music(const char *floor) {
    static const char *const pieces[] = {MUSIC("burrows"),        MUSIC("mossworks"),
                                         MUSIC("root-cellar"),    MUSIC("drowned-halls"),
                                         MUSIC("silk-galleries"), MUSIC("crystal-hollow"),
                                         MUSIC("frozen-mere"),    MUSIC("ember-deep")};
    for (int i = 0; floor && i < WR_COUNT(pieces); i++)
        if (strstr(pieces[i], floor)) return pieces[i];
    return pieces[0];
}

static const WrSound *music_for(WrApp *app, GameKind kind, const Frame *frame) {
    if (frame->values[VALUE_OUTCOME] != OUTCOME_PLAYING) return NULL;
    if (kind == GAME_MAZE) return wr_sound(app, MUSIC("maze"));
    /* Both are loaded as a run starts, so that the boss's door does not wait for the disk. */
    const WrSound *calm = wr_sound(app, floor_music(frame->labels[LABEL_FLOOR]));
    const WrSound *fierce = wr_sound(app, MUSIC("boss"));
    return frame->values[VALUE_BOSS_MAX_HEALTH] > 0 ? fierce : calm;
}

void sounds_tick(Sounds *sounds, WrApp *app, const Frame *frame, bool effects) {
    if (sounds->started && frame->tick == sounds->tick) return;
    for (int i = 0; !sounds->started && i < WR_COUNT(cues); i++) wr_sound(app, cues[i].path);
    sounds->started = true;
    sounds->tick = frame->tick;
    wr_audio_music(app, music_for(app, sounds->kind, frame));

    for (int i = 0; i < WR_COUNT(cues); i++) sounds->resting[i] = wr_max(sounds->resting[i] - 1, 0);
    if (!effects) return;
    for (int i = 0; i < frame->event_count; i++) play_event(sounds, app, frame, &frame->events[i]);
}
