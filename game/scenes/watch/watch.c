/* Watching an algorithm at work, one step at a time. */
#include "scenes/watch/watch.h"

#include "scenes/maze/export.h"
#include "scenes/play/start.h"
#include "scenes/shared/link.h"
#include "scenes/shared/seed.h"
#include "scenes/shared/shell.h"
#include "scenes/watch/choose.h"
#include "view/watch/controls.h"
#include "view/watch/screen.h"

typedef struct {
    Lesson lesson;
    WatchScreen screen;
    bool dragging;
} Watch;

static Setup *shared_setup(const WrApp *app, Topic topic) {
    return &shell_of(app)->choices.setups[topic == TOPIC_FLOOR ? GAME_DUNGEON : GAME_MAZE];
}

/* After each start of the lesson. */
static void lay_out(WrApp *app, Watch *watch) {
    watch_screen_open(&watch->screen, app, &watch->lesson,
                      shell_of(app)->preferences.view.high_contrast);
}

static void watch_enter(WrApp *app, void *state, const void *args) {
    Watch *watch = state;
    watch->lesson.syllabus = *(const Syllabus *)args;
    watch->lesson.setup = *shared_setup(app, watch->lesson.syllabus.topic);
    lesson_start(&watch->lesson);
    lay_out(app, watch);
}

static void watch_leave(WrApp *app, void *state) {
    (void)app;
    Watch *watch = state;
    lesson_close(&watch->lesson);
    watch_screen_close(&watch->screen);
}

/* The screen below then shows what was watched last. Its size stays, as it may have been cut. */
static void share_choices(WrApp *app, const Lesson *lesson) {
    Setup *shared = shared_setup(app, lesson->syllabus.topic);
    Setup chosen = lesson->setup;
    chosen.maze.width = shared->maze.width;
    chosen.maze.height = shared->maze.height;
    *shared = chosen;
}

static void play_or_go_on(WrApp *app, Watch *watch) {
    Lesson *lesson = &watch->lesson;
    if (!watch_controls_offer_solving(lesson)) {
        transport_toggle(&lesson->transport);
        return;
    }
    lesson->syllabus = (Syllabus){TOPIC_SOLVING};
    lesson_start(lesson);
    lay_out(app, watch);
}

static void take_next(WrApp *app, Watch *watch) {
    if (watch->lesson.count > 1) {
        wr_scene_push(app, &compare_choice_scene, &watch->lesson.syllabus);
        return;
    }
    lesson_next(&watch->lesson);
    lay_out(app, watch);
    share_choices(app, &watch->lesson);
}

static void obey(WrApp *app, Watch *watch, Control control) {
    Lesson *lesson = &watch->lesson;
    Transport *transport = &lesson->transport;
    switch (control) {
    case CONTROL_REWIND: transport_rewind(transport); break;
    case CONTROL_STEP_BACK: transport_seek(transport, transport->step - 1); break;
    case CONTROL_STEP_ON: transport_seek(transport, transport->step + 1); break;
    case CONTROL_PLAY: play_or_go_on(app, watch); break;
    case CONTROL_SLOWER: transport_shift(transport, -1); break;
    case CONTROL_FASTER: transport_shift(transport, 1); break;
    case CONTROL_NEXT: take_next(app, watch); break;
    case CONTROL_REROLL:
        seed_reroll(app, &lesson->setup);
        lesson_start(lesson);
        lay_out(app, watch);
        share_choices(app, lesson);
        break;
    case CONTROL_PLAY_THIS: play_start(app, &lesson->setup); break;
    case CONTROL_PICTURE:
        maze_export(app, &lesson->setup, lesson->syllabus.topic == TOPIC_SOLVING);
        break;
    case CONTROL_LINK: link_copy_lesson(lesson); break;
    case CONTROL_LEAVE: wr_scene_pop(app); break;
    case CONTROL_NONE: break;
    }
}

static void watch_tick(WrApp *app, void *state) {
    Watch *watch = state;
    Lesson *lesson = &watch->lesson;
    Control control = watch_controls_read(app, lesson);
    obey(app, watch, control);
    watch_controls_scrub(app, &lesson->transport, &watch->dragging);
    transport_tick(&lesson->transport);
    if (lesson_follow(lesson)) watch->screen.painted = false;
}

static void watch_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    Watch *watch = state;
    watch_screen_draw(&watch->screen, app, &watch->lesson);
}

static const WrScene watch_scene = {
    .name = "watch",
    .state_size = sizeof(Watch),
    .args_size = sizeof(Syllabus),
    .enter = watch_enter,
    .leave = watch_leave,
    .tick = watch_tick,
    .draw = watch_draw,
};

void watch_start(WrApp *app, Syllabus syllabus) {
    wr_scene_push(app, &watch_scene, &syllabus);
}
