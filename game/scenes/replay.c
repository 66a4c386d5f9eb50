/* Watching a replay: its frames go to the same view as a game's, and no rules run. */
#include "scenes/scenes.h"

#include "view/maze/art.h"
#include "view/stage.h"
#include "view/ui.h"

enum {
    QUARTERS = 4, /* speeds are in quarters of a frame for each tick */
    NORMAL_GEAR = 2,
    SHORTEST_SKIP = WR_TICKS_PER_SECOND,
    SKIPS = 60, /* from one end of a long replay to the other */
    DECK_TICKS = 3 * WR_TICKS_PER_SECOND,
    DECK_TOP = 324,
};

static const struct {
    int quarters;
    const char *text;
} gears[] = {{1, "0.25×"}, {2, "0.5×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}, {64, "16×"}};

static const WrRect play_button = {6, DECK_TOP + 2, 19, 15};
static const WrRect timeline = {32, DECK_TOP + 2, 446, 15};
static const WrRect speed_button = {573, DECK_TOP + 2, 38, 15};
static const WrRect close_button = {615, DECK_TOP + 2, 19, 15};

typedef struct {
    Replay *replay;
    int tick, last; /* the one on show, and the replay's end */
    int quit_at;
    ViewOptions options;
    Stage stage;

    bool paused, dragging;
    int gear;
    int quarters;   /* of the way from the last frame to the one on show, when slow */
    int idle_ticks; /* the controls hide when they are left alone */
} Watching;

static void show(WrApp *app, Watching *watching, int tick, bool audible) {
    Shell *shell = shell_of(app);
    WrError error;
    const Frame *frame = replay_frame(watching->replay, tick, &error);
    if (!frame) {
        if (watching->quit_at) wr_app_fail(app, "%s", error.message);
        shell_notify(app, "%s", error.message);
        watching->paused = true;
        return;
    }
    shell->playback.frame = frame;
    watching->tick = frame->tick;
    watching->stage.silent = !audible;
    stage_tick(&watching->stage, app, frame);
}

static void replay_enter(WrApp *app, void *state, const void *data) {
    const ReplayArgs *args = data;
    Watching *watching = state;
    Shell *shell = shell_of(app);
    const ReplayInfo *info = replay_info(args->replay);
    *watching = (Watching){.replay = args->replay,
                           .last = info->ticks,
                           .quit_at = args->quit_at,
                           .options = shell->view_options,
                           .gear = NORMAL_GEAR};
    watching->options.teach = watching->options.rumble = false;
    if (!shell->launch.unseen) watching->stage = stage_open(app, &info->setup, &watching->options);
    show(app, watching, 0, false);
    if (shell->playback.frame)
        shell->playback.replay = args->replay;
    else
        wr_scene_pop(app);
}

static void replay_leave(WrApp *app, void *state) {
    Watching *watching = state;
    stage_close(&watching->stage);
    replay_close(watching->replay);
    shell_of(app)->playback = (Playback){0};
}

static bool at_end(const Watching *watching) {
    return watching->tick == watching->last;
}

static bool clicked(const WrApp *app, WrRect rect) {
    WrMouse mouse = wr_input_mouse(app);
    return mouse.pressed && wr_rect_contains(rect, mouse.at);
}

/* The tick that the controls ask for; the one on show if they ask for none. */
static int tick_sought(const WrApp *app, Watching *watching) {
    WrMouse mouse = wr_input_mouse(app);
    watching->dragging = clicked(app, timeline) || (watching->dragging && mouse.held);
    if (watching->dragging)
        return (int)((int64_t)watching->last * wr_clamp(mouse.at.x - timeline.x, 0, timeline.w) /
                     timeline.w);
    if (wr_input_pressed(app, ACTION_REROLL)) return 0;

    int steps = wr_input_step(app, WR_LEFT, WR_RIGHT) - mouse.wheel;
    int skip = watching->paused ? 1 : wr_max(SHORTEST_SKIP, watching->last / SKIPS);
    return wr_clamp(watching->tick + wr_clamp(steps, -1, 1) * skip, 0, watching->last);
}

/* Returns whether the replay was wound to another tick. */
static bool steer(WrApp *app, Watching *watching) {
    int tick = tick_sought(app, watching);
    if (wr_input_pressed(app, WR_CONFIRM) || clicked(app, play_button)) {
        watching->paused = !watching->paused && !at_end(watching);
        if (at_end(watching)) tick = 0;
    }
    int shift = wr_input_pressed(app, WR_UP) - wr_input_pressed(app, WR_DOWN);
    watching->gear = clicked(app, speed_button)
                         ? ui_cycle(watching->gear, 1, WR_COUNT(gears))
                         : wr_clamp(watching->gear + shift, 0, WR_COUNT(gears) - 1);
    if (tick == watching->tick) return false;
    show(app, watching, tick, false);
    return true;
}

static bool touched(const WrApp *app) {
    WrMouse mouse = wr_input_mouse(app);
    bool held = false;
    for (int action = WR_UP; action <= WR_CONFIRM; action++) held |= wr_input_held(app, action);
    return held || mouse.moved || mouse.held || mouse.wheel || wr_input_held(app, ACTION_REROLL);
}

static bool should_quit(const Watching *watching) {
    return watching->quit_at && watching->tick >= wr_min(watching->quit_at, watching->last);
}

/* The view sees every frame at any speed, so that debris and trails are where they were. After the
 * end it gets the last one again, for its effects to play out. */
static void play_on(WrApp *app, Watching *watching) {
    watching->quarters += at_end(watching) ? QUARTERS : gears[watching->gear].quarters;
    for (; watching->quarters >= QUARTERS; watching->quarters -= QUARTERS)
        if (!should_quit(watching))
            show(app, watching, watching->tick + 1,
                 watching->gear <= NORMAL_GEAR && !at_end(watching));
}

static void replay_tick(WrApp *app, void *state) {
    Watching *watching = state;
    if (wr_input_pressed(app, WR_BACK) || clicked(app, close_button)) {
        wr_scene_pop(app);
        return;
    }
    watching->idle_ticks = touched(app) ? 0 : wr_min(watching->idle_ticks + 1, DECK_TICKS);
    if (!steer(app, watching) && !watching->paused && !watching->dragging) play_on(app, watching);
    if (should_quit(watching)) wr_app_quit(app);
}

static void draw_button(WrApp *app, WrRect rect, const char *text) {
    bool pointed_at = wr_rect_contains(rect, wr_input_mouse(app).at);
    wr_draw_rect(app, rect, wr_rgb(pointed_at ? CLAY : SOIL));
    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    wr_draw_text(app, text, rect.x + rect.w / 2, rect.y + 1, &style);
}

static void draw_deck(WrApp *app, const Watching *watching) {
    bool running = !watching->paused && !at_end(watching);
    wr_draw_rect(app, (WrRect){0, DECK_TOP, CANVAS_WIDTH, CANVAS_HEIGHT - DECK_TOP}, wr_rgb(INK));
    draw_button(app, play_button, "");
    int middle = play_button.y + play_button.h / 2;
    maze_sprite_draw(app, running ? "pause" : "play",
                     (WrPoint){play_button.x + play_button.w / 2, middle}, 1);

    ui_timeline(app, (WrRect){timeline.x, middle - 3, timeline.w, 7}, watching->tick,
                watching->last);

    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    wr_draw_textf(app, (timeline.x + timeline.w + speed_button.x) / 2, timeline.y + 1, &style,
                  "%s / %s", ui_time(watching->tick, false).text,
                  ui_time(watching->last, false).text);
    draw_button(app, speed_button, gears[watching->gear].text);
    draw_button(app, close_button, "×");

    const Prompt prompts[] = {
        {WR_CONFIRM, running            ? "Pause"
                     : at_end(watching) ? "Again"
                                        : "Play"},
        {WR_LEFT, watching->paused ? "One frame" : "Seek", 2},
        {WR_UP, "Speed", 2},
        {ACTION_REROLL, "Restart"},
        {WR_BACK, "Back"},
    };
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

static void replay_draw(WrApp *app, void *state, float blend) {
    const Watching *watching = state;
    int speed = gears[watching->gear].quarters;
    if (watching->paused || watching->dragging)
        blend = 1;
    else if (speed < QUARTERS && !at_end(watching))
        blend = ((float)(watching->quarters - watching->quarters % speed) + blend * (float)speed) /
                QUARTERS;
    stage_draw(&watching->stage, app, blend);

    /* With no one at the controls, the picture is the game's alone. */
    bool wanted = watching->paused || at_end(watching) || watching->idle_ticks < DECK_TICKS;
    if (wanted && !shell_of(app)->launch.headless) draw_deck(app, watching);
}

const WrScene replay_scene = {
    .name = "replay",
    .state_size = sizeof(Watching),
    .args_size = sizeof(ReplayArgs),
    .enter = replay_enter,
    .leave = replay_leave,
    .tick = replay_tick,
    .draw = replay_draw,
};
