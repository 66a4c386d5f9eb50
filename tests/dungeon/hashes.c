/* Plays some runs to their ends and compares the hashes with a golden file, which shows that every
 * compiler and optimisation level plays the same game.
 *
 *     hashes FILE    compare
 *     hashes         print; after a change of rules, raise dungeon_rules.version and run
 *                    build/tests/dungeon/hashes > tests/dungeon/hashes.txt */
#include "samples.h"
#include "sim/game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 6, LINE = 200, MOST_TICKS = 60 * 60 * 60 };

/* Between them, the runs take in each style, character and starting floor, and two players. */
static bool describe_run(int index, char line[LINE]) {
    const Content *content = sample_content();
    const Blurb *character =
        content_at(content, ENTRY_CHARACTER, index % content_count(content, ENTRY_CHARACTER));
    Setup setup = {.kind = GAME_DUNGEON,
                   .seed = (uint64_t)index,
                   .players = 1 + index / 4,
                   .tier = index,
                   .style = (WgFloorStyle)(index % 3),
                   .depth = 1 + index % LAST_DEPTH,
                   .unlocks = index > 0 ? (Unlocks){.all = true} : (Unlocks){0}};
    snprintf(setup.character, sizeof setup.character, "%s", character->name);
    void *run = dungeon_rules.create(&setup, content, NULL);
    if (!run) return false;

    int ticks = 0;
    for (; dungeon_rules.outcome(run) == OUTCOME_PLAYING && ticks < MOST_TICKS; ticks++)
        dungeon_rules.step(run, dungeon_rules.autoplay(run));
    WrStream hasher = wr_stream_hasher();
    dungeon_rules.stream(run, &hasher);
    snprintf(line, LINE, "rules %d, seed %d, %s, %s from floor %d: %s at tick %d, %016" PRIx64 "\n",
             dungeon_rules.version, index, wg_style_info(setup.style)->name, setup.character,
             setup.depth, dungeon_rules.outcome(run) == OUTCOME_WON ? "won" : "lost", ticks,
             hasher.hash);
    dungeon_rules.destroy(run);
    return ticks < MOST_TICKS;
}

int main(int count, char **words) {
    FILE *golden = count > 1 ? fopen(words[1], "r") : NULL;
    if (count > 1 && !golden) {
        perror(words[1]);
        return EXIT_FAILURE;
    }
    bool same = true;
    for (int i = 0; i < RUNS; i++) {
        char line[LINE] = "", expected[LINE] = "nothing\n";
        same &= describe_run(i, line);
        fputs(line, stdout);
        if (!golden || (fgets(expected, LINE, golden) && strcmp(line, expected) == 0)) continue;
        printf("  but expected %s", expected);
        same = false;
    }
    if (golden) fclose(golden);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
