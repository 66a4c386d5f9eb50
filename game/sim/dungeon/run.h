/* The state of a dungeon run, and what each file of the rules offers the others. Only this folder
 * and its tests see it; everything else goes through sim/game.h.
 *
 * A field is either saved by save.c or marked here as derived. */
#ifndef SIM_DUNGEON_RUN_H
#define SIM_DUNGEON_RUN_H

#include "sim/dungeon/content.h"
#include "sim/game.h"

#include <warren-gen/rooms.h>
#include <warren/pool.h>
#include <warren/rng.h>

/* Each sort of thing has a pool of its own, so no number of shots can crowd out the rest. */
enum {
    MOST_ROOMS = 32,
    MOST_ENEMIES = 128,
    MOST_SHOTS = 128,
    MOST_ENEMY_SHOTS = 128,
    MOST_STRIKES = 32,
    MOST_PICKUPS = 256, /* on a whole floor */
    SHOT_MEMORY = 4,
    COUNT_LIMIT = 1 << 30, /* where the clocks and tallies stop */
};

/* Each concern draws from its own stream, so opening a chest never changes the next floor. */
typedef enum {
    STREAM_LAYOUTS = 100, /* lower purposes are the generator's */
    STREAM_BOSSES,
    STREAM_ENEMIES,
    STREAM_BEHAVIOUR,
    STREAM_ITEMS,
    STREAM_FINDS,
    STREAM_REWARDS,
    STREAM_KILLS,
    STREAM_CHESTS,
    STREAM_ROCKS,
} Stream;

/* What a tile means to the things that move. */
enum {
    GROUND_WALL = 1 << 0,
    GROUND_PILLAR = 1 << 1,
    GROUND_ROCK = 1 << 2,
    GROUND_PIT = 1 << 3,
    GROUND_SPIKES = 1 << 4,
    GROUND_STAIRS = 1 << 5,
    GROUND_CUT_OFF = 1 << 6, /* the player cannot walk here from the doors unhurt */

    STOPS_FLYER = GROUND_WALL | GROUND_PILLAR,
    STOPS_SHOT = STOPS_FLYER | GROUND_ROCK,
    STOPS_WALKER = STOPS_SHOT | GROUND_PIT,
};

typedef struct {
    Layout layout; /* a mirrored copy, whose tiles change as rocks break and doors open */
    bool visited;
    uint8_t ground[ROOM_TILES]; /* derived: GROUND_ flags */
    WrGrid grid;                /* derived: a view of `ground` */
} Room;

/* What the character and the items add up to. */
typedef struct {
    int damage, rate, luck, effects, perks;
    WrFix speed, range, shot_speed, light;
} Powers;

typedef struct {
    const Character *character;
    WrVec at, velocity;
    WrVec push;   /* what is left of a knock-back */
    Command held; /* the last command */
    int facing;
    int health, max_health, coins, keys, bombs;
    int reload; /* fires when it has run down */
    int safety; /* ticks of it left after a wound */
    int stride; /* ticks since the last footstep */
    bool shell_spent;
    bool knocking; /* at a locked door, still */
    int item_count;
    const Item *items[FRAME_ITEMS];
    Powers powers; /* derived */
} Player;

typedef enum {
    DOING_WAKE,
    DOING_ROAM,
    DOING_WINDUP,
    DOING_ATTACK,
    DOING_RECOVER,
    DOING_COUNT
} Doing;

typedef struct {
    WrId id;
    const EnemyKind *kind;
    WrVec at, velocity, push;
    WrVec heading; /* of unit length, or zero */
    WrVec landing; /* of a leap */
    int health, max_health;
    bool champion, enraged;
    Doing doing;
    int timer;         /* ticks left of that */
    int attack, round; /* the latest */
    int whim;          /* ticks until its gait next changes its mind */
    int flash, burning, chilled, poison;
} Enemy;

typedef struct {
    WrId id;
    WrVec at, velocity; /* of the line that a weaving shot weaves about */
    int age, life;      /* ticks flown, and left */
    int damage;
    int effects;              /* LOOK_ flags */
    bool returning;           /* to the player */
    WrId struck[SHOT_MEMORY]; /* enemies that it will not hit again, the latest first */
} Shot;

typedef struct {
    WrId id;
    const EnemyKind *source;
    WrVec at, velocity;
    int age;
} EnemyShot;

/* A blow that will land on a circle of ground: a lit bomb, or an enemy's marked attack. */
typedef struct {
    WrId id;
    WrId enemy; /* WR_NO_ID for a bomb. An attack dies with its enemy */
    WrVec at;
    WrFix radius;
    int age, fuse;
} Strike;

typedef enum {
    PICKUP_COIN,
    PICKUP_KEY,
    PICKUP_BOMB,
    PICKUP_HEART,
    PICKUP_HALF_HEART,
    PICKUP_CHEST,
    PICKUP_LOCKED_CHEST,
    PICKUP_OPEN_CHEST,
    PICKUP_ITEM,
    PICKUP_COUNT
} PickupKind;

typedef struct {
    WrId id;
    PickupKind kind;
    const Item *item; /* for PICKUP_ITEM */
    int room;
    WrVec at, from; /* where it lies, and where it was tossed from */
    int toss;       /* ticks until it lands */
    int price;
    int lot;      /* the index of the stream that fills a chest */
    bool choice;  /* taking it removes the room's other choices */
    bool touched; /* by the player, still: a refusal is told once */
} Pickup;

/* Each tile's steps from the player, kept until the player or a tile changes. */
typedef struct {
    bool current;
    WrPoint from;
    int32_t steps[ROOM_TILES];
} Scent;

typedef struct {
    Setup setup;
    const LayoutSet *layouts;
    WgFloor *floors[LAST_DEPTH]; /* derived from the seed, all at once so no step allocates */
    WrPathfinder *finder;        /* scratch memory */

    int depth;
    WgRooms plan; /* this floor and its doors */
    uint8_t doors[CHART_DOORS];
    Room rooms[MOST_ROOMS];
    int fights; /* won on this floor */

    int room;
    int room_ticks; /* since the slide ended */
    int slide, slide_facing;
    bool fighting;
    WrRng behaviour, kill_luck;

    Player player;
    WrPool enemies, shots, enemy_shots, strikes; /* in this room */
    WrPool pickups;                              /* in all of the floor's rooms */

    int ticks;
    int victory; /* ticks until the run is won; 0 while the last boss lives */
    Outcome outcome;
    const char *cause;
    Tally tally;

    Scent scents[2]; /* derived: for walkers and for flyers */
    int event_count; /* of the last step; not saved */
    Event events[FRAME_EVENTS];
} Run;

static inline const Room *run_room(const Run *run) {
    return &run->rooms[run->room];
}

static inline const WrGrid *run_grid(const Run *run) {
    return &run_room(run)->grid;
}

static inline WgRoomKind run_room_kind(const Run *run, int room) {
    return run->plan.floor->rooms[room].kind;
}

static inline bool grid_has(const WrGrid *grid, uint8_t flags, WrVec at) {
    WrPoint tile = wr_tile_at(at);
    return wr_grid_blocked(grid, flags, tile.x, tile.y);
}

static inline int percent_of(int value, int percent) {
    return (int)((int64_t)value * percent / 100);
}

static inline WrVec vec_times(WrVec vec, int numerator, int denominator) {
    return (WrVec){vec.x * numerator / denominator, vec.y * numerator / denominator};
}

static inline bool vec_is_zero(WrVec vec) {
    return vec.x == 0 && vec.y == 0;
}

static inline WrVec vec_toward(WrVec from, WrVec to, WrFix length) {
    return wr_vec_resize(wr_vec_sub(to, from), length);
}

/* How far a line along the unit vector `way` passes from a point that is `apart` from its start. */
static inline WrFix vec_miss(WrVec apart, WrVec way) {
    WrFix across = wr_fix_mul(apart.x, way.y) - wr_fix_mul(apart.y, way.x);
    return across < 0 ? -across : across;
}

/* Steps a timer toward zero. */
static inline void count_down(int *ticks) {
    if (*ticks > 0) --*ticks;
}

/* run.c */
void run_tell(Run *run, EventKind kind, const char *name, WrVec at, int amount);
void run_count(Run *run, Stat stat, int amount);
void run_end(Run *run, Outcome outcome, const char *cause);
/* A number for one `thing` (a tile or a mark) of the current room, to index a stream with. */
int run_lot(const Run *run, int thing);
WrRng run_stream(const Run *run, Stream stream, int index);

/* terrain.c */
extern const WgRoomTiles ROOM_TILE_NUMBERS;
/* Brings a room's door tiles and ground up to date with its layout and the doors. */
void terrain_refresh(Run *run, int index);
/* Breaks the rocks within a circle, which may leave something. */
void terrain_blast(Run *run, WrVec at, WrFix radius);
/* The free tile nearest to `near` that the player can walk to unhurt, with space for a body of
 * `half` and at least `clearance` from the player. Where no tile is all of that, the next best. */
WrVec terrain_free_spot(const Run *run, WrVec near, WrFix half, WrFix clearance);
/* Opens the stairs on such a tile, but not on one that is the only way to somewhere. */
void terrain_open_stairs(Run *run, WrVec near, WrFix clearance);
/* The unit vector that leads a walker or a flyer at `from` toward the player. */
WrVec terrain_way_to_player(Run *run, WrVec from, bool flies);
/* Spends part of a knock-back, and returns the movement that it makes this tick. */
WrVec push_spend(WrVec *push);

/* furnish.c */
/* Walls, doors and floor alone: for a room that no layout fits. */
Layout furnish_bare_layout(const Run *run, int room);
void furnish_floor(Run *run);
void furnish_room(Run *run);
const EnemyKind *furnish_boss(const Run *run, int depth);

/* travel.c */
/* Makes `depth` the current floor, with its doors as they were generated. */
void travel_set_depth(Run *run, int depth);
void travel_start_floor(Run *run, int depth);
void travel_enter(Run *run, int room, WrVec at);
void travel_step(Run *run);
void travel_blast_doors(Run *run, WrVec at, WrFix radius);
Known travel_known(const Run *run, int room);

/* player.c */
void player_start(Run *run);
void player_step(Run *run, Command command);
void player_hurt(Run *run, int wound, const char *cause, WrVec from);
void player_receive(Player *player, const Gift *gift);
bool player_has_item(const Player *player, const Item *item);
void player_take_item(Player *player, const Item *item);
Powers player_powers(const Player *player);
WrBody player_body(WrVec at);
int facing_of(WrVec way);

/* shots.c */
void shots_fire(Run *run, WrVec aim, WrVec carry);
void shots_step(Run *run);
WrVec shot_position(const Run *run, const Shot *shot);

/* hazards.c */
void hazards_shoot(Run *run, const Enemy *enemy, WrVec velocity);
void hazards_mark(Run *run, const Enemy *enemy, WrVec at, WrFix radius, int fuse);
bool hazards_light_bomb(Run *run);
void hazards_step(Run *run);

/* enemies.c */
Enemy *enemy_spawn(Run *run, const EnemyKind *kind, WrVec at, bool champion);
/* `effects` are the LOOK_ flags of ailments to inflict. */
void enemy_hurt(Run *run, Enemy *enemy, int damage, int effects, WrVec push);
void enemies_blast(Run *run, WrVec at, WrFix radius, int damage, int effects);
/* Scatters `count` new enemies of the kind `name` about another. */
void enemy_bring(Run *run, const Enemy *parent, const char *name, int count);
void enemies_step(Run *run);
WrBody enemy_body(const EnemyKind *kind, WrVec at);
/* Returns how far it got. */
WrVec enemy_move(const Run *run, Enemy *enemy, WrVec delta);
int enemy_wound(const Run *run, const Enemy *enemy);
/* In the midst of a leap or a burrow, when it touches nothing. */
bool enemy_is_away(const Enemy *enemy);
bool enemy_can_be_hit(const Enemy *enemy);
const Enemy *enemies_boss(const Run *run);

static inline bool enemy_is_roused(const Enemy *enemy) {
    return enemy->champion || enemy->enraged;
}

static inline const Attack *enemy_attack(const Enemy *enemy) {
    return &enemy->kind->attacks[enemy->attack];
}

/* gaits.c */
void gait_step(Run *run, Enemy *enemy);

/* attacks.c */
void attacks_step(Run *run, Enemy *enemy);

/* pickups.c */
void pickups_place(Run *run, Pickup pickup);
/* Throws a pick-up from `from` onto the nearest free tile that the player can reach. */
void pickups_toss(Run *run, Pickup pickup, WrVec from);
void pickups_step(Run *run);
const char *pickup_kind_name(PickupKind kind);
const char *pickup_name(const Pickup *pickup);
/* Whether touching it would do the player any good now, and they could pay. */
bool pickup_can_be_taken(const Player *player, const Pickup *pickup);

/* loot.c */
typedef enum {
    LOOT_FIND, /* lying in a room from the start */
    LOOT_FIGHT,
    LOOT_KILL,
    LOOT_CHAMPION,
    LOOT_ROCK,
    LOOT_CHEST,
    LOOT_LOCKED_CHEST,
    LOOT_COUNT
} Loot;

void loot_drop(Run *run, Loot loot, WrRng *rng, WrVec from);
PickupKind loot_draw_kind(Loot loot, WrRng *rng);
/* An item that the player neither has nor has left on this floor; a heart when there is none. */
Pickup loot_item(const Run *run, int sources, int lot);
Pickup loot_ware(const Run *run, int shelf, int lot);

/* show.c, save.c and autoplay.c */
int enemy_sprite_id(const Enemy *enemy);
void run_show(const Run *run, Frame *frame);
void run_save_or_load(Run *run, WrStream *stream);
Command run_autoplay(const Run *run);

#endif
