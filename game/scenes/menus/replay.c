#include "scenes/menus/replay.h"

#include "scenes/shared/shell.h"
#include "view/maze/art.h"
#include "view/stage.h"
#include "view/ui.h"

enum {
    QUARTERS = 4, /* speeds are in quarters of a frame for each tick */
    NORMAL_SPEED = 2,
    SHORTEST_SKIP = WR_TICKS_PER_SECOND,
    SKIPS = 60, /* from one end of a long replay to the other */
    CONTROLS_TICKS = 3 * WR_TICKS_PER_SECOND,
    CONTROLS_TOP = 324,
};

static const struct {
    int quarters;
    const char *text;
} speeds[] = {{1, "0.25×"}, {2, "0.5×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}, {64, "16×"}};

static const WrRect play_button = {6, CONTROLS_TOP + 2, 19, 15};
static const WrRect timeline = {32, CONTROLS_TOP + 2, 446, 15};
static const WrRect speed_button = {573, CONTROLS_TOP + 2, 38, 15};
static const WrRect close_button = {615, CONTROLS_TOP + 2, 19, 15};

typedef struct {
    Replay *replay;
    int tick, last; /* the one on show, and the replay's end */
    int quit_at;
    ViewOptions options;
    Stage stage;

    bool paused, dragging;
    int speed;
    int quarters;   /* of the way from the last frame to the one on show, when slow */
    int idle_ticks; /* the controls hide when they are left alone */
} ReplayScreen;

static void show(WrApp *app, ReplayScreen *screen, int tick, bool audible) {
    Shell *shell = shell_of(app);
    WrError error;
    const Frame *frame = replay_frame(screen->replay, tick, &error);
    if (!frame) {
        if (screen->quit_at) wr_app_fail(app, "%s", error.message);
        shell_notify(app, "%s", error.message);
        screen->paused = true;
        return;
    }
    shell->current.playback.frame = frame;
    screen->tick = frame->tick;
    screen->stage.silent = !audible;
    stage_tick(&screen->stage, app, frame);
}

static void replay_enter(WrApp *app, void *state, const void *data) {
    const ReplayArgs *args = data;
    ReplayScreen *screen = state;
    Shell *shell = shell_of(app);
    const ReplayInfo *info = replay_info(args->replay);
    *screen = (ReplayScreen){.replay = args->replay,
                             .last = info->ticks,
                             .quit_at = args->quit_at,
                             .options = shell->preferences.view,
                             .speed = NORMAL_SPEED};
    screen->options.teach = screen->options.rumble = false;
    if (!shell->launch.unseen) screen->stage = stage_open(app, &info->setup, &screen->options);
    show(app, screen, 0, false);
    if (shell->current.playback.frame)
        shell->current.playback.replay = args->replay;
    else
        wr_scene_pop(app);
}

static void replay_leave(WrApp *app, void *state) {
    ReplayScreen *screen = state;
    stage_close(&screen->stage);
    replay_close(screen->replay);
    shell_of(app)->current.playback = (Playback){0};
}

static bool at_end(const ReplayScreen *screen) {
    return screen->tick == screen->last;
}

static bool clicked(const WrApp *app, WrRect rect) {
    WrMouse mouse = wr_input_mouse(app);
    return mouse.pressed && wr_rect_contains(rect, mouse.at);
}

/* The tick that the controls ask for; the one on show if they ask for none. */
static int tick_sought(const WrApp *app, ReplayScreen *screen) {
    WrMouse mouse = wr_input_mouse(app);
    screen->dragging = clicked(app, timeline) || (screen->dragging && mouse.held);
    if (screen->dragging)
        return (int)((int64_t)screen->last * wr_clamp(mouse.at.x - timeline.x, 0, timeline.w) /
                     timeline.w);
    if (wr_input_pressed(app, ACTION_REROLL)) return 0;

    int steps = wr_input_step(app, WR_LEFT, WR_RIGHT) - mouse.wheel;
    int skip = screen->paused ? 1 : wr_max(SHORTEST_SKIP, screen->last / SKIPS);
    return wr_clamp(screen->tick + wr_clamp(steps, -1, 1) * skip, 0, screen->last);
}

/* Returns whether the replay was wound to another tick. */
static bool steer(WrApp *app, ReplayScreen *screen) {
    int tick = tick_sought(app, screen);
    if (wr_input_pressed(app, WR_CONFIRM) || clicked(app, play_button)) {
        screen->paused = !screen->paused && !at_end(screen);
        if (at_end(screen)) tick = 0;
    }
    int shift = wr_input_pressed(app, WR_UP) - wr_input_pressed(app, WR_DOWN);
    screen->speed = clicked(app, speed_button)
                        ? ui_cycle(screen->speed, 1, WR_COUNT(speeds))
                        : wr_clamp(screen->speed + shift, 0, WR_COUNT(speeds) - 1);
    if (tick == screen->tick) return false;
    show(app, screen, tick, false);
    return true;
}

static bool touched(const WrApp *app) {
    WrMouse mouse = wr_input_mouse(app);
    bool held = false;
    for (int action = WR_UP; action <= WR_CONFIRM; action++) held |= wr_input_held(app, action);
    return held || mouse.moved || mouse.held || mouse.wheel || wr_input_held(app, ACTION_REROLL);
}

static bool should_quit(const ReplayScreen *screen) {
    return screen->quit_at && screen->tick >= wr_min(screen->quit_at, screen->last);
}

/* The view sees every frame at any speed, so that debris and trails are where they were. After the
 * end it gets the last one again, for its effects to play out. */
static void play_on(WrApp *app, ReplayScreen *screen) {
    screen->quarters += at_end(screen) ? QUARTERS : speeds[screen->speed].quarters;
    for (; screen->quarters >= QUARTERS; screen->quarters -= QUARTERS)
        if (!should_quit(screen))
            show(app, screen, screen->tick + 1, screen->speed <= NORMAL_SPEED && !at_end(screen));
}

static void replay_tick(WrApp *app, void *state) {
    ReplayScreen *screen = state;
    if (wr_input_pressed(app, WR_BACK) || clicked(app, close_button)) {
        wr_scene_pop(app);
        return;
    }
    screen->idle_ticks = touched(app) ? 0 : wr_min(screen->idle_ticks + 1, CONTROLS_TICKS);
    if (!steer(app, screen) && !screen->paused && !screen->dragging) play_on(app, screen);
    if (should_quit(screen)) wr_app_quit(app);
}

static void draw_button(WrApp *app, WrRect rect, const char *text) {
    bool pointed_at = wr_rect_contains(rect, wr_input_mouse(app).at);
    wr_draw_rect(app, rect, wr_rgb(pointed_at ? CLAY : SOIL));
    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    wr_draw_text(app, text, rect.x + rect.w / 2, rect.y + 1, &style);
}

static void draw_controls(WrApp *app, const ReplayScreen *screen) {
    bool running = !screen->paused && !at_end(screen);
    wr_draw_rect(app, (WrRect){0, CONTROLS_TOP, CANVAS_WIDTH, CANVAS_HEIGHT - CONTROLS_TOP},
                 wr_rgb(INK));
    draw_button(app, play_button, "");
    int middle = play_button.y + play_button.h / 2;
    maze_sprite_draw(app, running ? "pause" : "play",
                     (WrPoint){play_button.x + play_button.w / 2, middle}, 1);

    ui_timeline(app, (WrRect){timeline.x, middle - 3, timeline.w, 7}, screen->tick, screen->last);

    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    wr_draw_textf(app, (timeline.x + timeline.w + speed_button.x) / 2, timeline.y + 1, &style,
                  "%s / %s", ui_time(screen->tick, false).text, ui_time(screen->last, false).text);
    draw_button(app, speed_button, speeds[screen->speed].text);
    draw_button(app, close_button, "×");

    const Prompt prompts[] = {
        {WR_CONFIRM, running          ? "Pause"
                     : at_end(screen) ? "Again"
                                      : "Play"},
        {WR_LEFT, screen->paused ? "One frame" : "Seek", 2},
        {WR_UP, "Speed", 2},
        {ACTION_REROLL, "Restart"},
        {WR_BACK, "Back"},
    };
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

static void replay_draw(WrApp *app, void *state, float blend) {
    const ReplayScreen *screen = state;
    int speed = speeds[screen->speed].quarters;
    if (screen->paused || screen->dragging)
        blend = 1;
    else if (speed < QUARTERS && !at_end(screen))
        blend = ((float)(screen->quarters - screen->quarters % speed) + blend * (float)speed) /
                QUARTERS;
    stage_draw(&screen->stage, app, blend);

    /* With no one at the controls, the picture is the game's alone. */
    bool wanted = screen->paused || at_end(screen) || screen->idle_ticks < CONTROLS_TICKS;
    if (wanted && !shell_of(app)->launch.headless) draw_controls(app, screen);
}

const WrScene replay_scene = {
    .name = "replay",
    .state_size = sizeof(ReplayScreen),
    .args_size = sizeof(ReplayArgs),
    .enter = replay_enter,
    .leave = replay_leave,
    .tick = replay_tick,
    .draw = replay_draw,
};
