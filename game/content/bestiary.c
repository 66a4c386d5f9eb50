/* The enemies, the bosses, and how hard each floor makes them. An enemy is a gait (gaits.c) and up
 * to three attacks (attacks.c). Files know it by name. */
#include "content/tables.h"

#include <string.h>

/* clang-format off */
const EnemyKind enemy_kinds[] = {
    {{"rat", "Tunnel Rat", "Knows every way round"},
     .roles = ROLE_WALKER, .weight = 10, .health = 400, .radius = TILES(36),
     .gait = GAIT_CHASE, .speed = SPEED(27)},

    {{"bat", "Cave Bat", "Never flies straight"},
     .roles = ROLE_FLYER, .weight = 9, .health = 300, .radius = TILES(34),
     .gait = GAIT_FLUTTER, .speed = SPEED(34), .flies = true},

    {{"puffcap", "Puffcap", "Swells, then spits where you stand"},
     .roles = ROLE_SHOOTER, .weight = 8, .health = 400, .radius = TILES(40), .rest = 100,
     .attacks = {{PATTERN_FAN, .windup = 30, .duration = 12, .count = 1, .more_count = 2,
                  .spread = 22, .shot_speed = SPEED(50)}}},

    {{"beetle", "Bombardier Beetle", "Wanders, and fires four ways"},
     .roles = ROLE_SHOOTER, .weight = 8, .health = 400, .radius = TILES(40),
     .gait = GAIT_WANDER, .speed = SPEED(17), .rest = 100,
     .attacks = {{PATTERN_RING, .windup = 30, .duration = 16, .count = 4, .more_count = 4,
                  .shot_speed = SPEED(45)}}},

    {{"boar", "Root Boar", "Charges on sight, and is dazed by walls"},
     .roles = ROLE_WALKER, .min_depth = 2, .weight = 7, .most = 3, .health = 400,
     .radius = TILES(44), .gait = GAIT_WANDER, .speed = SPEED(15), .rest = 60,
     .attacks = {{PATTERN_CHARGE, .windup = 32, .duration = 60, .recovery = 45, .more_count = 6,
                  .rush = SPEED(85), .shot_speed = SPEED(40)}}},

    {{"toad", "Hop Toad", "Leaps over rocks and pits"},
     .roles = ROLE_WALKER, .min_depth = 2, .weight = 7, .health = 400, .radius = TILES(38),
     .gait = GAIT_CHASE, .speed = SPEED(6), .rest = 35,
     .attacks = {{PATTERN_LEAP, .windup = 24, .duration = 32, .recovery = 15, .more_count = 4,
                  .reach = TILES(350), .radius = TILES(60), .shot_speed = SPEED(40)}}},

    {{"slime", "Slime", "One problem, then two"},
     .roles = ROLE_WALKER, .weight = 6, .most = 3, .health = 400, .radius = TILES(44),
     .gait = GAIT_CHASE, .speed = SPEED(17), .splits_into = "slimelet", .pieces = 2},

    {{"slimelet", "Slimelet", "What is left of a slime"},
     .health = 200, .radius = TILES(28), .gait = GAIT_FLUTTER, .speed = SPEED(31)},

    {{"hive", "Gnat Hive", "Breeds gnats until it is broken"},
     .roles = ROLE_SHOOTER, .min_depth = 3, .weight = 5, .most = 2, .health = 400,
     .radius = TILES(45), .rest = 80,
     .attacks = {{PATTERN_SUMMON, .windup = 30, .duration = 12, .count = 1, .more_count = 1,
                  .minion = "gnat"}}},

    {{"gnat", "Gnat", "Small, and straight at you"},
     .health = 70, .radius = TILES(24), .gait = GAIT_CHASE, .speed = SPEED(29), .flies = true},

    {{"mole-king", "The Mole King", "Comes up beneath you, and brings the roof down"},
     .roles = ROLE_BOSS, .max_depth = 3, .health = 11000, .radius = TILES(75),
     .gait = GAIT_CHASE, .speed = SPEED(13), .rest = 70,
     .attacks = {
         {PATTERN_BURROW, .windup = 30, .duration = 65, .recovery = 60, .count = 4, .more_count = 4,
          .reach = TILES(1200), .radius = TILES(110), .shot_speed = SPEED(42)},
         {PATTERN_RAIN, .windup = 36, .duration = 48, .recovery = 20, .count = 4, .more_count = 2,
          .repeats = 1, .more_repeats = 1, .reach = TILES(300), .radius = TILES(75)},
         {PATTERN_FAN, .windup = 32, .duration = 40, .recovery = 20, .count = 3, .more_repeats = 1,
          .spread = 32, .shot_speed = SPEED(48)}}},

    {{"brood-mother", "The Brood Mother", "Keeps her distance, until she does not"},
     .roles = ROLE_BOSS, .max_depth = 4, .health = 10000, .radius = TILES(75),
     .gait = GAIT_CIRCLE, .speed = SPEED(18), .rest = 75,
     .attacks = {
         {PATTERN_SUMMON, .windup = 36, .duration = 20, .recovery = 30, .count = 2, .more_count = 1,
          .minion = "gnat"},
         {PATTERN_CHARGE, .windup = 38, .duration = 70, .recovery = 55, .more_count = 8,
          .more_repeats = 1, .rush = SPEED(85), .shot_speed = SPEED(42)},
         {PATTERN_FAN, .windup = 30, .duration = 14, .recovery = 30, .count = 1, .more_count = 2,
          .spread = 32, .repeats = 3, .shot_speed = SPEED(55)}}},

    {{"bog-toad", "The Bog Toad", "Lands like a cartload of mud"},
     .roles = ROLE_BOSS, .max_depth = 4, .health = 12000, .radius = TILES(78),
     .gait = GAIT_CHASE, .speed = SPEED(6), .rest = 60,
     .attacks = {
         {PATTERN_LEAP, .windup = 26, .duration = 46, .recovery = 45, .count = 4, .more_count = 2,
          .repeats = 1, .more_repeats = 1, .reach = TILES(600), .radius = TILES(115),
          .shot_speed = SPEED(40)},
         {PATTERN_FAN, .windup = 36, .duration = 40, .recovery = 25, .count = 5, .more_repeats = 1,
          .spread = 28, .shot_speed = SPEED(44)},
         {PATTERN_SUMMON, .windup = 36, .duration = 20, .recovery = 30, .count = 1, .more_count = 1,
          .minion = "slimelet"}}},

    {{"gloom-moth", "The Gloom Moth", "Fills the air with dust, then dives at your lamp"},
     .roles = ROLE_BOSS, .min_depth = 3, .max_depth = 4, .health = 11000, .radius = TILES(72),
     .gait = GAIT_CIRCLE, .speed = SPEED(22), .flies = true, .gloom = 8, .rest = 65,
     .attacks = {
         {PATTERN_RING, .windup = 36, .duration = 14, .recovery = 35, .count = 4, .more_count = 1,
          .spread = 17, .repeats = 7, .more_repeats = 2, .shot_speed = SPEED(40)},
         {PATTERN_FAN, .windup = 30, .duration = 30, .recovery = 25, .count = 3, .more_count = 2,
          .spread = 26, .repeats = 2, .shot_speed = SPEED(52)},
         {PATTERN_CHARGE, .windup = 34, .duration = 45, .recovery = 45, .more_repeats = 1,
          .rush = SPEED(90)}}},

    {{"lamp-eater", "The Lamp Eater", "It is why the warren went dark"},
     .roles = ROLE_BOSS, .min_depth = LAST_DEPTH, .health = 14000, .radius = TILES(85),
     .gait = GAIT_CIRCLE, .speed = SPEED(20), .gloom = 15, .rest = 60,
     .attacks = {
         {PATTERN_CHARGE, .windup = 36, .duration = 70, .recovery = 55, .count = 8, .more_count = 2,
          .repeats = 1, .more_repeats = 1, .rush = SPEED(95), .shot_speed = SPEED(42)},
         {PATTERN_RING, .windup = 36, .duration = 30, .recovery = 35, .count = 10, .more_count = 2,
          .spread = 16, .repeats = 2, .more_repeats = 2, .shot_speed = SPEED(42)},
         {PATTERN_BURROW, .windup = 26, .duration = 48, .recovery = 50, .count = 10,
          .more_repeats = 1, .reach = TILES(1200), .radius = TILES(125),
          .shot_speed = SPEED(48)}}},
};

static const FloorKind floor_kinds[LAST_DEPTH] = {
    /*                      health      eagerness                    wounds
                          enemy  boss  enemy  boss  pace  champions  light heavy  mercy */
    {"The Burrows",         100,   97,    90,   55,   90,       3,       1,    1,  true},
    {"The Mossworks",       130,  155,   105,   85,  100,       8,       1,    1,  true},
    {"The Drowned Halls",   185,  260,   120,  110,  110,      14,       1,    1,  true},
    {"The Crystal Hollow",  300,  470,   140,  130,  120,      20,       1,    2,  false},
    {"The Ember Deep",      540,  820,   190,  190,  135,      33,       1,    2,  false},
};
/* clang-format on */

const int enemy_kind_count = WR_COUNT(enemy_kinds);

const EnemyKind *enemy_kind_find(const char *name) {
    for (int i = 0; i < enemy_kind_count; i++)
        if (strcmp(enemy_kinds[i].blurb.name, name) == 0) return &enemy_kinds[i];
    return NULL;
}

const FloorKind *floor_kind(int depth) {
    return &floor_kinds[wr_clamp(depth, 1, LAST_DEPTH) - 1];
}
