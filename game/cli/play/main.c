/* warren: the game. */
#include "cli/play/program.h"

#include <warren/system.h>

#include <SDL_main.h>

#include <stdio.h>
#include <stdlib.h>

static bool play(Program *program, WrError *error) {
    if (program_open(program, error))
        while (wr_app_frame(program->app)) continue;
    return program_close(program, error);
}

int main(int argc, char **argv) {
    wr_console_start();
    Program program = {0};
    int status;
    if (!play_options_parse(argc, argv, &program.options, &status)) return status;

    WrError error;
    if (!(program.options.verify ? program_verify : play)(&program, &error)) {
        fprintf(stderr, "warren: %s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
