/* warren-view: shows a Tiled map or world in a window and reloads it whenever it is saved, or
 * writes all of it to a PNG. */
#include "view_maps.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, SCROLL_SPEED = 12, FRAME = 4 };
enum { ZOOM_IN = WR_FIRST_ACTION, ZOOM_OUT, FIT, TOGGLE_OBJECTS };
enum { SUCCESS, FAILURE, WRONG_USAGE, CARRY_ON };

static const char help[] =
    "Usage: warren-view MAP [--screenshot FILE.png] [--hide-objects]\n"
    "\n"
    "Shows a Tiled map (TMX or JSON) or a .world, and reloads it when its files change.\n"
    "\n"
    "  --screenshot FILE.png  open no window, and save the whole map at scale 1\n"
    "  --hide-objects         leave out the object layers\n"
    "  --help, --version\n"
    "\n"
    "Scroll by dragging, or with the arrows or W A S D. Zoom with the wheel, or + and -.\n"
    "0 fits the map in the window, O shows or hides objects, and Escape quits.\n";

static const WrBinding bindings[] = {
    {.action = ZOOM_IN, .keys = "=, Keypad +", .pad = "rightshoulder"},
    {.action = ZOOM_OUT, .keys = "-, Keypad -", .pad = "leftshoulder"},
    {.action = FIT, .keys = "0, Keypad 0, Home", .pad = "y"},
    {.action = TOGGLE_OBJECTS, .keys = "O", .pad = "x"},
};

static const double zooms[] = {1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 3.0, 1 / 2.0, 3 / 4.0,
                               1,        2,        3,       4,       6,       8,       16};

typedef struct {
    const char *path, *screenshot;
    Maps maps;
    WrCamera camera;
    int zoom;
    WrPoint mouse;
} Viewer;

/* Keeps the same part of the map under `pivot`. */
static void zoom_by(Viewer *viewer, int steps, WrPoint pivot) {
    WrCamera *camera = &viewer->camera;
    viewer->zoom = wr_clamp(viewer->zoom + steps, 0, WR_COUNT(zooms) - 1);
    double scale = zooms[viewer->zoom];
    camera->x += pivot.x / camera->scale - pivot.x / scale;
    camera->y += pivot.y / camera->scale - pivot.y / scale;
    camera->scale = scale;
}

static bool fits(WrRect map, double scale) {
    return map.w * scale <= WIDTH && map.h * scale <= HEIGHT;
}

static void fit_map(Viewer *viewer) {
    WrRect map = maps_area(&viewer->maps);
    viewer->zoom = WR_COUNT(zooms) - 1;
    while (viewer->zoom > 0 && !fits(map, zooms[viewer->zoom])) viewer->zoom--;
    double scale = viewer->camera.scale = zooms[viewer->zoom];
    viewer->camera.x = map.x + (map.w - WIDTH / scale) / 2;
    viewer->camera.y = map.y + (map.h - HEIGHT / scale) / 2;
}

static void steer(WrApp *app, Viewer *viewer) {
    WrCamera *camera = &viewer->camera;
    WrVec keys = wr_input_direction(app, WR_UP);
    WrMouse mouse = wr_input_mouse(app);
    WrPoint drag = {0, 0};
    if (mouse.held && !mouse.pressed)
        drag = (WrPoint){mouse.at.x - viewer->mouse.x, mouse.at.y - viewer->mouse.y};
    viewer->mouse = mouse.at;
    camera->x += (wr_fix_to_float(keys.x) * SCROLL_SPEED - drag.x) / camera->scale;
    camera->y += (wr_fix_to_float(keys.y) * SCROLL_SPEED - drag.y) / camera->scale;

    zoom_by(viewer, mouse.wheel, mouse.at);
    zoom_by(viewer, wr_input_step(app, ZOOM_OUT, ZOOM_IN), (WrPoint){WIDTH / 2, HEIGHT / 2});
    if (wr_input_pressed(app, FIT)) fit_map(viewer);
    if (wr_input_pressed(app, TOGGLE_OBJECTS)) camera->hide_objects = !camera->hide_objects;
}

static void viewer_enter(WrApp *app, void *state, const void *args) {
    (void)state, (void)args;
    Viewer *viewer = wr_app_user(app);
    WrError error;
    if (maps_open(app, &viewer->maps, viewer->path, &error)) {
        fit_map(viewer);
    } else {
        wr_app_fail(app, "%s", error.message);
    }
}

static void viewer_leave(WrApp *app, void *state) {
    (void)state;
    Viewer *viewer = wr_app_user(app);
    maps_close(&viewer->maps);
}

static void viewer_tick(WrApp *app, void *state) {
    (void)state;
    Viewer *viewer = wr_app_user(app);
    WrCamera *camera = &viewer->camera;
    steer(app, viewer);
    maps_update(app, &viewer->maps,
                (WrRect){(int)camera->x, (int)camera->y, (int)(WIDTH / camera->scale),
                         (int)(HEIGHT / camera->scale)});
    camera->milliseconds = wr_app_ticks(app) * 1000 / WR_TICKS_PER_SECOND;
    if (wr_input_pressed(app, WR_BACK)) wr_app_quit(app);
}

static int to_window(double pixels, double scale, int length) {
    double at = pixels * scale;
    return at < -FRAME ? -FRAME : at > length + FRAME ? length + FRAME : (int)(at + 0.5);
}

/* A world's map has its own part of the window, and a single map all of it. */
static WrRect place_of(const Viewer *viewer, const Shown *shown) {
    if (!viewer->maps.world) return (WrRect){0, 0, WIDTH, HEIGHT};
    const WrCamera *camera = &viewer->camera;
    WrRect area = shown_area(shown);
    int x = to_window(area.x - camera->x, camera->scale, WIDTH);
    int y = to_window(area.y - camera->y, camera->scale, HEIGHT);
    return (WrRect){x, y, to_window(area.x + area.w - camera->x, camera->scale, WIDTH) - x,
                    to_window(area.y + area.h - camera->y, camera->scale, HEIGHT) - y};
}

static void draw_map(WrApp *app, const Viewer *viewer, const Shown *shown) {
    WrRect place = place_of(viewer, shown);
    const WrMap *map = wr_tilemap_map(shown->tilemap);
    wr_draw_rect(app, place, map ? map->background : wr_rgb(0x404048));
    WrCamera camera = viewer->camera;
    camera.x -= shown->rect.x;
    camera.y -= shown->rect.y;
    camera.no_parallax = viewer->maps.world != NULL; /* layers would drift over other maps */
    wr_draw_tilemap(app, shown->tilemap, &camera);

    /* A red frame says that the picture is out of date. */
    for (int i = 0; shown->trouble.message[0] && i < FRAME; i++)
        wr_draw_outline(app, (WrRect){place.x + i, place.y + i, place.w - 2 * i, place.h - 2 * i},
                        wr_rgb(0xe03030));
}

static void viewer_draw(WrApp *app, void *state, float blend) {
    (void)state, (void)blend;
    const Viewer *viewer = wr_app_user(app);
    wr_draw_clear(app, wr_rgb(0x303038));
    for (int i = 0; i < viewer->maps.count; i++) draw_map(app, viewer, &viewer->maps.list[i]);
}

static const WrScene viewer_scene = {
    .enter = viewer_enter, .leave = viewer_leave, .tick = viewer_tick, .draw = viewer_draw};

static void save_screenshot(WrApp *app, Viewer *viewer) {
    WrError error;
    if (!maps_screenshot(app, &viewer->maps, viewer->camera.hide_objects, viewer->screenshot,
                         &error))
        wr_app_fail(app, "%s", error.message);
    wr_app_quit(app);
}

static int wrong_usage(const char *problem, const char *argument) {
    fprintf(stderr, "warren-view: %s%s\nTry 'warren-view --help'.\n", problem, argument);
    return WRONG_USAGE;
}

static int print(const char *text) {
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0) return SUCCESS;
    perror("warren-view: cannot write to standard output");
    return FAILURE;
}

/* Returns CARRY_ON, or the status to exit with. */
static int read_options(Viewer *viewer, char **arguments) {
    static const char joined[] = "--screenshot=";
    for (bool options_over = false; *arguments; arguments++) {
        const char *argument = *arguments;
        if (options_over || argument[0] != '-') {
            if (viewer->path) return wrong_usage("more than one map: ", argument);
            viewer->path = argument;
        } else if (strcmp(argument, "--") == 0) {
            options_over = true;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            return print(help);
        } else if (strcmp(argument, "--version") == 0) {
            return print("warren-view " WR_VERSION "\n");
        } else if (strcmp(argument, "--hide-objects") == 0) {
            viewer->camera.hide_objects = true;
        } else if (strcmp(argument, "--screenshot") == 0) {
            bool has_value = arguments[1] && strncmp(arguments[1], "--", 2) != 0;
            viewer->screenshot = has_value ? *++arguments : "";
        } else if (strncmp(argument, joined, strlen(joined)) == 0) {
            viewer->screenshot = argument + strlen(joined);
        } else {
            return wrong_usage("unknown option: ", argument);
        }
    }
    if (viewer->screenshot && !*viewer->screenshot)
        return wrong_usage("--screenshot needs a file name", "");
    return viewer->path && *viewer->path ? CARRY_ON : wrong_usage("no map was given", "");
}

int main(int argc, char **argv) {
    wr_console_start();
    Viewer viewer = {0};
    int status = read_options(&viewer, argv + (argc > 0));
    if (status != CARRY_ON) return status;

    WrAppDesc desc = {
        .title = "warren-view",
        .first_scene = &viewer_scene,
        .user = &viewer,
        .width = WIDTH,
        .height = HEIGHT,
        .scale = 1,
        .mute = true,
        .headless = viewer.screenshot != NULL,
        .assets = "", /* the working directory */
        .bindings = bindings,
        .binding_count = WR_COUNT(bindings),
    };
    WrError error;
    WrApp *app = wr_app_open(&desc, &error);
    if (app && viewer.screenshot) save_screenshot(app, &viewer);
    while (app && wr_app_frame(app)) continue;
    if (wr_app_close(app, &error)) return SUCCESS;
    fprintf(stderr, "warren-view: %s\n", error.message);
    return FAILURE;
}
