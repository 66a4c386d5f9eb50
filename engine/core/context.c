/* What any scene or module may ask of its app: the time, a change of scene, and the end. */
#include "core/context.h"

#include <stdarg.h>
#include <stdio.h>

void wr_app_quit(WrApp *app) {
    wr_context(app)->ended = true;
}

void wr_app_fail(WrApp *app, const char *format, ...) {
    WrContext *context = wr_context(app);
    if (context->failed) return;
    context->failed = context->ended = true;
    va_list args;
    va_start(args, format);
    vsnprintf(context->failure.message, sizeof context->failure.message, format, args);
    va_end(args);
}

uint64_t wr_app_ticks(const WrApp *app) {
    return wr_context(app)->ticks;
}

void wr_scene_push(WrApp *app, const WrScene *scene, const void *args) {
    wr_stack_queue(wr_context(app)->stack, WR_STACK_PUSH, scene, args);
}

void wr_scene_pop(WrApp *app) {
    wr_stack_queue(wr_context(app)->stack, WR_STACK_POP, NULL, NULL);
}

void wr_scene_replace(WrApp *app, const WrScene *scene, const void *args) {
    wr_stack_queue(wr_context(app)->stack, WR_STACK_REPLACE, scene, args);
}

void wr_scene_reset(WrApp *app, const WrScene *scene, const void *args) {
    wr_stack_queue(wr_context(app)->stack, WR_STACK_RESET, scene, args);
}

void wr_scene_fade(WrApp *app) {
    wr_stack_fade(wr_context(app)->stack);
}

void wr_scene_fade_and(WrApp *app, void (*work)(WrApp *app, void *state)) {
    wr_scene_fade(app);
    wr_context(app)->stack->in_the_dark = work;
}

void wr_scene_keep_input(WrApp *app) {
    wr_context(app)->stack->keep_input = true;
}

const WrScene *wr_scene_top(const WrApp *app) {
    return wr_stack_top(wr_context(app)->stack);
}
