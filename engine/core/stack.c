#include "core/stack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void wr_stack_queue(WrStack *stack, WrStackChange change, const WrScene *scene, const void *args) {
    assert(stack->queued < WR_MAX_CHANGES);
    assert(scene || change == WR_STACK_POP);
    void *copy = NULL;
    if (scene && args && scene->args_size > 0) {
        copy = malloc(scene->args_size);
        if (!copy) {
            stack->out_of_memory = true;
            return;
        }
        memcpy(copy, args, scene->args_size);
    }
    stack->queue[stack->queued++] = (struct WrStackRequest){change, scene, copy};
}

void wr_stack_fade(WrStack *stack) {
    stack->darkening = true;
}

static void push(WrStack *stack, WrApp *app, const WrScene *scene, const void *args) {
    assert(stack->count < WR_MAX_SCENES);
    void *state = calloc(1, scene->state_size > 0 ? scene->state_size : 1);
    if (!state) {
        stack->out_of_memory = true;
        return;
    }
    stack->entries[stack->count++] = (struct WrStackEntry){scene, state};
    if (scene->enter) scene->enter(app, state, args);
}

static void pop(WrStack *stack, WrApp *app) {
    if (stack->count == 0) return;
    struct WrStackEntry top = stack->entries[stack->count - 1];
    if (top.scene->leave) top.scene->leave(app, top.state);
    free(top.state);
    stack->count--;
}

static struct WrStackRequest take_request(WrStack *stack) {
    struct WrStackRequest first = stack->queue[0];
    stack->queued--;
    memmove(stack->queue, stack->queue + 1, (size_t)stack->queued * sizeof first);
    return first;
}

static void carry_out(WrStack *stack, WrApp *app, struct WrStackRequest request) {
    if (request.change != WR_STACK_PUSH) pop(stack, app);
    while (request.change == WR_STACK_RESET && stack->count > 0) pop(stack, app);
    if (request.scene) push(stack, app, request.scene, request.args);
    free(request.args);

    /* A scene that the next request covers or removes again never really came back. */
    if (request.change == WR_STACK_POP && stack->count > 0 && stack->queued == 0) {
        struct WrStackEntry top = stack->entries[stack->count - 1];
        if (top.scene->resume) top.scene->resume(app, top.state);
    }
}

void wr_stack_apply(WrStack *stack, WrApp *app) {
    if (stack->darkening && stack->darkness < WR_FADE_TICKS && stack->count > 0) return;
    void (*work)(WrApp *, void *) = stack->count > 0 ? stack->in_the_dark : NULL;
    stack->darkening = stack->keep_input = false;
    stack->in_the_dark = NULL;
    if (work) work(app, stack->entries[stack->count - 1].state);
    if (stack->queued == 0) return;
    while (stack->queued > 0) carry_out(stack, app, take_request(stack));
    stack->ticked = false;
}

void wr_stack_tick(WrStack *stack, WrApp *app) {
    stack->darkness = wr_clamp(stack->darkness + (stack->darkening ? 1 : -1), 0, WR_FADE_TICKS);
    stack->ticked = !stack->darkening && stack->count > 0;
    if (!stack->ticked) return;
    struct WrStackEntry top = stack->entries[stack->count - 1];
    if (top.scene->tick) top.scene->tick(app, top.state);
}

int wr_stack_first_shown(const WrStack *stack) {
    int index = wr_max(stack->count - 1, 0);
    while (index > 0 && stack->entries[index].scene->overlay) index--;
    return index;
}

void wr_stack_draw(const WrStack *stack, int index, WrApp *app, float blend) {
    struct WrStackEntry entry = stack->entries[index];
    bool moving = stack->ticked && index == stack->count - 1;
    if (entry.scene->draw) entry.scene->draw(app, entry.state, moving ? blend : 1.0f);
}

uint8_t wr_stack_shade(const WrStack *stack) {
    return (uint8_t)(stack->darkness * 255 / WR_FADE_TICKS);
}

const WrScene *wr_stack_top(const WrStack *stack) {
    return stack->count > 0 ? stack->entries[stack->count - 1].scene : NULL;
}

void wr_stack_clear(WrStack *stack, WrApp *app) {
    while (stack->count > 0) pop(stack, app);
    while (stack->queued > 0) free(take_request(stack).args);
}
