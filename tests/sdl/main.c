/* Runs one group of the tests in this folder. */
#include "sdl/rig.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int (*run)(void);
    } groups[] = {
        {"loop", run_loop_tests},       {"keyboard", run_keyboard_tests},
        {"pads", run_pad_tests},        {"window", run_window_tests},
        {"draw", run_draw_tests},       {"text", run_text_tests},
        {"files", run_file_tests},      {"widgets", run_widget_tests},
        {"memory", run_memory_tests},   {"mixer", run_mixer_tests},
        {"audio", run_audio_tests},     {"seats", run_seat_tests},
        {"touch", run_touch_tests},
#ifndef _WIN32
        {"desktop", run_desktop_tests},
#endif
    };
    for (int i = 0; argc == 2 && i < WR_COUNT(groups); i++)
        if (strcmp(argv[1], groups[i].name) == 0) return groups[i].run();
    fprintf(stderr, "usage: %s GROUP\n", argv[0]);
    return 2;
}
