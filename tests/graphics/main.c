/* Runs one group of the tests in this folder. */
#include "graphics/scene.h"

#include <stdio.h>

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int (*run)(void);
    } groups[] = {
        {"assets", run_asset_tests},    {"camera", run_camera_tests}, {"effects", run_effect_tests},
        {"pixels", run_pixel_tests},    {"shapes", run_shape_tests},  {"sheets", run_sheet_tests},
        {"sorting", run_sorting_tests}, {"words", run_word_tests},
    };
    for (int i = 0; argc == 2 && i < WR_COUNT(groups); i++)
        if (strcmp(argv[1], groups[i].name) == 0) return groups[i].run();
    fprintf(stderr, "usage: %s GROUP\n", argv[0]);
    return 2;
}
