/* From a frame's events to effects, by a table of cues, and from its values to music. The files
 * are made by tools/sound, which also sets how loud each one is. */
#include "view/sounds.h"

#include "view/art.h"

#include <warren/file.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define WIDEST_PAN 0.6F /* nothing is ever in one ear only */
enum { WIDEST_PAN_TILES = 8 };

typedef enum {
    TUNED,  /* always at its own pitch */
    VARIED, /* a little different each time, so that it does not drum */
    VOICED, /* varied, about the pitch of the creature that the event names */
} Delivery;

static const float variation[] = {[TUNED] = 0, [VARIED] = 0.07F, [VOICED] = 0.04F};

typedef struct {
    EventKind kind;
    const char *name; /* the event's, or its creature's voice; NULL suits any */
    const char *sound;
    Delivery delivery;
    int rest; /* ticks before it can be heard again, or ten at once would be a roar */
} Cue;

/* An event gets the first cue that suits it. */
static const Cue cues[] = {
    {EVENT_SHOT, NULL, "shot", VARIED, 3},
    {EVENT_SHOT_ENDED, NULL, "shot-ended", VARIED, 5},
    {EVENT_SHOT_BOUNCED, NULL, "shot-bounced", VARIED, 6},
    {EVENT_SPARK_JUMPED, NULL, "spark", VARIED, 6},
    {EVENT_ENEMY_WINDUP, "boss", "windup-boss", VOICED, 12},
    {EVENT_ENEMY_WINDUP, NULL, "windup", VOICED, 12},
    {EVENT_ENEMY_SHOT, NULL, "enemy-shot", VOICED, 6},
    {EVENT_ENEMY_HIT, "boss", "hit-boss", VOICED, 4},
    {EVENT_ENEMY_HIT, "wet", "hit-wet", VOICED, 4},
    {EVENT_ENEMY_HIT, "shelled", "hit-shell", VOICED, 4},
    {EVENT_ENEMY_HIT, NULL, "hit", VOICED, 4},
    {EVENT_ENEMY_DIED, "small", "died-small", VOICED, 4},
    {EVENT_ENEMY_DIED, "wet", "died-wet", VOICED, 4},
    {EVENT_ENEMY_DIED, NULL, "died", VOICED, 4},
    {EVENT_ENEMY_SPAWNED, NULL, "spawned", VOICED, 8},
    {EVENT_ENEMY_LANDED, "boss", "landed-boss", VOICED, 8},
    {EVENT_ENEMY_LANDED, "wet", "landed-wet", VOICED, 6},
    {EVENT_ENEMY_LANDED, NULL, "landed", VOICED, 6},
    {EVENT_BOSS_APPEARED, NULL, "boss-appeared", VOICED, 60},
    {EVENT_BOSS_ENRAGED, NULL, "boss-enraged", VOICED, 60},
    {EVENT_BOSS_DIED, NULL, "boss-died", VOICED, 60},
    {EVENT_PLAYER_HURT, NULL, "hurt", VARIED, 10},
    {EVENT_BOMB_PLACED, "chalk", "chalk", VARIED, 6},
    {EVENT_BOMB_PLACED, NULL, "fuse", VARIED, 6},
    {EVENT_EXPLOSION, "lit-bomb", "explosion", VARIED, 6},
    {EVENT_EXPLOSION, NULL, "shot-burst", VARIED, 6},
    {EVENT_ROCK_BROKEN, NULL, "rock", VARIED, 6},
    {EVENT_PICKED_UP, "key", "key", TUNED, 4},
    {EVENT_PICKED_UP, "bomb", "bomb", TUNED, 4},
    {EVENT_PICKED_UP, "heart", "heart", TUNED, 4},
    {EVENT_PICKED_UP, "half-heart", "half-heart", TUNED, 4},
    {EVENT_PICKED_UP, "oil", "oil", TUNED, 4},
    {EVENT_PICKED_UP, NULL, "coin", TUNED, 4},
    {EVENT_ITEM_TAKEN, NULL, "item", TUNED, 20},
    {EVENT_BOUGHT, NULL, "bought", TUNED, 10},
    {EVENT_REFUSED, "key", "locked", VARIED, 20},
    {EVENT_REFUSED, NULL, "refused", TUNED, 20},
    {EVENT_CHEST_OPENED, NULL, "chest", TUNED, 10},
    {EVENT_DOORS_SHUT, NULL, "doors-shut", VARIED, 20},
    {EVENT_DOOR_UNLOCKED, NULL, "door-unlocked", TUNED, 20},
    {EVENT_SECRET_FOUND, NULL, "secret", TUNED, 30},
    {EVENT_ROOM_ENTERED, NULL, "room-entered", VARIED, 10},
    {EVENT_ROOM_CLEARED, NULL, "room-cleared", TUNED, 30},
    {EVENT_FLOOR_ENTERED, NULL, "floor-entered", TUNED, 30},
    {EVENT_FOOTSTEP, NULL, "step", VARIED, 6},
    {EVENT_HINT, NULL, "hint", TUNED, 20},
    {EVENT_WON, NULL, "won", TUNED, 60},
    {EVENT_LOST, NULL, "lost", TUNED, 60},
    {EVENT_HOPPED, NULL, "hop", VARIED, 6},
    {EVENT_CHARGED, NULL, "charged", TUNED, 10},
    {EVENT_TOOL_USED, NULL, "tool", TUNED, 10},
    {EVENT_DEED, NULL, "deed", VARIED, 20},
    {EVENT_PAIR_MADE, NULL, "pair", TUNED, 30},
    {EVENT_LAMP_LIT, NULL, "lamp-lit", TUNED, 30},
    {EVENT_SACRIFICED, NULL, "sacrifice", TUNED, 20},
    {EVENT_CHALLENGE_STARTED, NULL, "gong", TUNED, 30},
    {EVENT_CHALLENGE_WON, NULL, "challenge-won", TUNED, 30},
    {EVENT_FLAWLESS, NULL, "flawless", TUNED, 60},
    {EVENT_REROLLED, NULL, "dice", VARIED, 10},
    {EVENT_BLOCKED, NULL, "blocked", VARIED, 6},
    {EVENT_ENEMY_MENDED, NULL, "mended", VOICED, 20},
    {EVENT_STOLEN, NULL, "stolen", TUNED, 15},
    {EVENT_PLAYER_JOINED, NULL, "joined", TUNED, 15},
    {EVENT_PLAYER_LEFT, NULL, "left", TUNED, 15},
    {EVENT_PLAYER_FELL, NULL, "fell", TUNED, 30},
    {EVENT_PLAYER_ROSE, NULL, "rose", TUNED, 30},
};
_Static_assert(WR_COUNT(cues) <= SOUNDS_MAX_CUES, "each cue needs a place in Sounds");

static const WrSound *named_sound(WrApp *app, const char *name) {
    char file[96];
    snprintf(file, sizeof file, "sounds/%s.ogg", name);
    return wr_sound(app, file);
}

/* Ours are Ogg, but a mod's effect may be a WAV. */
static const WrSound *effect(const Sounds *sounds, WrApp *app, const char *name) {
    if (!sounds->content || sounds->content->mod_count == 0) return named_sound(app, name);
    char file[96];
    snprintf(file, sizeof file, "sounds/%s.wav", name);
    return wr_file_info(content_path(sounds->content, file).text).regular ? wr_sound(app, file)
                                                                          : named_sound(app, name);
}

const WrSound *sounds_ui(WrApp *app, UiSound sound) {
    static const char *const names[UI_SOUND_COUNT] = {
        [SOUND_MENU_MOVE] = "menu-move",
        [SOUND_MENU_CHOOSE] = "menu-choose",
        [SOUND_UNLOCK] = "unlock",
    };
    return named_sound(app, names[sound]);
}

bool sounds_load(WrApp *app) {
    for (UiSound sound = 0; sound < UI_SOUND_COUNT; sound++)
        if (!sounds_ui(app, sound)) return false;
    return true;
}

/* So that no fight waits for the disk. */
static void load_effects(const Sounds *sounds, WrApp *app) {
    const Content *content = sounds->content;
    for (int i = 0; i < WR_COUNT(cues); i++) effect(sounds, app, cues[i].sound);
    if (sounds->kind == GAME_MAZE) return;
    named_sound(app, "music-boss");
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++)
        for (int i = 0; i < content_count(content, kind); i++) {
            const Blurb *entry = content_at(content, kind, i);
            if (entry->sound) effect(sounds, app, entry->sound);
        }
}

static bool same(const char *name, const char *other) {
    return other && strcmp(name, other) == 0;
}

/* -1 for an event that makes no sound. A creature that blows up sounds like a bomb. */
static int find_cue(const Event *event, const char *voice) {
    if (event->kind == EVENT_EXPLOSION && voice) voice = "lit-bomb";
    for (int i = 0; i < WR_COUNT(cues); i++) {
        const char *name = cues[i].name;
        if ((int)cues[i].kind != event->kind) continue;
        if (!name || same(name, event->name) || same(name, voice)) return i;
    }
    return -1;
}

/* An entry's own sound is that of what it does: a shot, a use, a deed or a wind-up. */
static bool is_own_doing(int kind) {
    return kind == EVENT_SHOT || kind == EVENT_TOOL_USED || kind == EVENT_DEED ||
           kind == EVENT_ENEMY_WINDUP;
}

/* The listener stands between the players. */
static float pan_of(const Event *event, const Frame *frame) {
    int last = wr_clamp(frame->player_count, 1, frame->sprite_count) - 1;
    float middle = ((float)frame->sprites[0].x + (float)frame->sprites[last].x) / 2;
    float tiles = ((float)event->x - middle) / FRAME_UNIT;
    return WIDEST_PAN * fminf(fmaxf(tiles / WIDEST_PAN_TILES, -1), 1);
}

static void play_event(Sounds *sounds, WrApp *app, const Frame *frame, const Event *event) {
    const Blurb *entry =
        sounds->kind == GAME_DUNGEON ? content_entry(sounds->content, event->name) : NULL;
    int found = find_cue(event, entry ? entry->voice : NULL);
    if (found < 0 || sounds->resting[found] > 0) return;

    const Cue *cue = &cues[found];
    bool own = entry && entry->sound && is_own_doing(event->kind);
    sounds->resting[found] = cue->rest;
    WrSoundStyle style = {
        .pitch = entry && (own || cue->delivery == VOICED) ? (float)entry->pitch / 100 : 1,
        .vary = variation[cue->delivery],
        .pan = pan_of(event, frame),
    };
    wr_audio_play(app, effect(sounds, app, own ? entry->sound : cue->sound), &style);
}

void sounds_menu_music(WrApp *app) {
    wr_audio_music(app, named_sound(app, "music-title"));
}

void sounds_ending_music(WrApp *app) {
    wr_audio_music(app, named_sound(app, "music-ending"));
}

/* NULL for silence. */
static const char *music_file(const Sounds *sounds, const Frame *frame) {
    if (frame->values[VALUE_OUTCOME] != OUTCOME_PLAYING) return NULL;
    if (sounds->kind == GAME_MAZE) return "sounds/music-maze.ogg";
    if (frame->values[VALUE_BOSS_MAX_HEALTH] > 0 || frame->values[VALUE_WAVE] > 0)
        return "sounds/music-boss.ogg";
    return floor_look_of(sounds->content, frame).music;
}

void sounds_tick(Sounds *sounds, WrApp *app, const Frame *frame, bool effects) {
    if (sounds->started && frame->tick == sounds->tick) return;
    if (!sounds->started) load_effects(sounds, app);
    sounds->started = true;
    sounds->tick = frame->tick;

    const char *file = music_file(sounds, frame);
    wr_audio_music(app, file ? wr_sound(app, file) : NULL);

    for (int i = 0; i < WR_COUNT(cues); i++) sounds->resting[i] = wr_max(sounds->resting[i] - 1, 0);
    if (!effects) return;
    for (int i = 0; i < frame->event_count; i++) play_event(sounds, app, frame, &frame->events[i]);
}
