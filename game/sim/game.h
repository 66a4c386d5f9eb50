/* A game in progress, be it a maze or a dungeon run: commands in, one frame out.
 *
 * The rules cannot tell whether a command came from a player, the autoplayer or a replay. They use
 * integers and seeded streams only, and a step allocates nothing. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "content/blurb.h"
#include "content/level.h"
#include "content/rooms/layout.h"
#include "sim/command.h"
#include "sim/frame.h"
#include "sim/progress.h"

#include <warren-gen/floor.h>
#include <warren-gen/maze.h>
#include <warren/stream.h>

enum { SEED_TEXT = 64, MAZE_MAX_SIDE = 500 };

typedef enum { GAME_MAZE, GAME_DUNGEON, GAME_KINDS } GameKind;

/* All that a game starts with. */
typedef struct {
    GameKind kind;
    uint64_t seed;
    char seed_text[SEED_TEXT]; /* as it was typed, for showing */
    bool seed_typed; /* so the game must be the same for everyone, whatever they have unlocked */
    char mods[MOD_NAMES_SIZE]; /* game_new puts the content's mod_names here */
    int players;               /* at the start; 0 counts as 1 */

    WgMazeDesc maze; /* its own seed and mask are not used: see sim/maze/plan.h */
    Mask mask;
    Level level;
    bool fog;
    bool shortest_par; /* par is the shortest way, even in fog, as it was in the first release */

    WgFloorStyle style;
    int depth; /* the floor to start on, from 1 */
    int tier;
    char character[ENTRY_NAME_SIZE]; /* empty, or unknown, for the content's first */
    char partner[ENTRY_NAME_SIZE];   /* the second player's; empty for one that is unlocked */
    Unlocks unlocks;                 /* unless the seed was typed */
} Setup;

/* The classic maze or a first run, with a fresh seed. */
Setup setup_default(GameKind kind);

/* Takes a seed as typed. Blank text gives a fresh one, which does not count as typed. */
void setup_set_seed(Setup *setup, const char *text);

/* What to ask the generator for, to get the floor that a setup starts on. */
static inline WgFloorDesc setup_floor(const Setup *setup) {
    return (WgFloorDesc){.style = setup->style, .seed = setup->seed, .depth = setup->depth};
}

/* The maze's size, with the defaults filled in. */
static inline WrPoint setup_maze_cells(const Setup *setup) {
    WgMazeDesc maze = wg_maze_with_defaults(setup->maze);
    return (WrPoint){maze.width, maze.height};
}

/* Saves, loads or hashes a setup. Algorithms, styles and unlocks go by name. */
void setup_stream(Setup *setup, WrStream *stream);

/* What each kind of game supplies. */
typedef struct {
    const char *name;
    int version; /* raised when the same commands would give another game */

    void *(*create)(const Setup *setup, const Content *content, WrError *error);
    void (*destroy)(void *state);
    void (*step)(void *state, Commands commands);
    Outcome (*outcome)(const void *state);

    /* Fills all of the frame but `tick`, with the last step's events. */
    void (*show)(const void *state, Frame *frame);

    /* A pure function of the state. */
    Commands (*autoplay)(const void *state);

    /* The whole state. A reader gets a state fresh from `create`, and must leave it safe to step
     * or else fail the stream. Content goes by name, and rooms by value. A field that a later
     * release adds goes behind wr_stream_since. */
    void (*stream)(void *state, WrStream *stream);

    Tally (*tally)(const void *state);

    /* These may be NULL. The first two are for game_met and game_layout. The last gives the name
     * that a reader failed on because the content has no such thing, or else NULL. */
    const Blurb *(*met)(const void *state, int index);
    const char *(*layout)(const void *state, int index);
    const char *(*lacking)(const void *state);
} Rules;

extern const Rules maze_rules, dungeon_rules;

typedef struct Game Game;

/* `content` must outlive the game; a maze needs none. */
Game *game_new(const Setup *setup, const Content *content, WrError *error);

/* A sound save that needs a mod or an entry which the content lacks gives NULL and an error that
 * names it, and leaves the reader not `failed`. */
Game *game_load(WrStream *reader, const Content *content, WrError *error);
void game_save(const Game *game, WrStream *writer);
void game_free(Game *game);

/* Does nothing once the game is won or lost. */
void game_step(Game *game, Commands commands);
Commands game_autoplay(const Game *game);

/* The picture of the last step, made when first asked for. */
const Frame *game_frame(Game *game);

const Rules *game_rules(GameKind kind);
const Setup *game_setup(const Game *game);
Outcome game_outcome(const Game *game);
int game_ticks(const Game *game);
Tally game_tally(const Game *game);
uint64_t game_hash(const Game *game);
const Content *game_content(const Game *game);

/* The entries that a run has met, in that order: enemies, bosses, floors, pairs, and whatever was
 * on offer or held. NULL past the last. */
const Blurb *game_met(const Game *game, int index);

/* The name of each normal room that a run has entered, in that order. NULL past the last. */
const char *game_layout(const Game *game, int index);

#endif
