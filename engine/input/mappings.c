/* A file of gamepad mappings. SDL's own reader drops lines that name no platform, without a word.
 */
#include "input/input.h"

#include <warren/file.h>

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 16 << 20 };

static bool applies_here(const char *line) {
    static const char field[] = "platform:";
    const char *platform = strstr(line, field), *here = SDL_GetPlatform();
    if (!platform) return true;
    platform += strlen(field);
    return strcspn(platform, ",") == strlen(here) &&
           SDL_strncasecmp(platform, here, strlen(here)) == 0;
}

/* Every good line counts. The error is for the first bad one. */
static bool add_lines(char *text, const char *path, WrError *error) {
    bool good = true;
    for (int number = 1; *text; number++) {
        char *line = text + strspn(text, " \t"), *end = line + strcspn(line, "\r\n");
        text = end + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0);
        while (end > line && strchr(" \t", end[-1])) end--;
        *end = '\0';
        if (!*line || *line == '#' || !applies_here(line)) continue;
        if (SDL_GameControllerAddMapping(line) < 0 && good)
            good = wr_fail(error, "%s:%d: a mapping must be GUID,name,buttons", path, number);
    }
    return good;
}

bool wr_input_load_mappings(WrApp *app, const char *path, WrError *error) {
    char *text = wr_file_read_text(path, LARGEST_FILE, error);
    if (!text) return false;

    WrInput *input = wr_app_input(app);
    if (!input->headless) wr_pads_start(input);
    bool good = !input->pads_started || add_lines(text, path, error);
    if (input->pads_started) wr_pads_plug_all(input); /* a mere joystick may be known now */
    free(text);
    return good;
}
