/* warren: the game. */
#include "cli/play/program.h"

#include "cli/options.h"

#include <warren/system.h>

#include <SDL_main.h>

#include <stdlib.h>

static bool run(Program *program, WrError *error) {
    if (program->options.verify) return program_verify(program, error);
    if (program->options.content) return program_check_content(program, error);
    if (program->options.profile) return program_print_profile(program, error);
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
    if (!run(&program, &error)) {
        wr_console_complain("warren", error.message);
        return program.misused ? EXIT_USAGE : EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
