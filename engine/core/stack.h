/* The scene stack behind scene.h: its queue of changes and its fades. The app is only passed on to
 * the scenes' callbacks. */
#ifndef WARREN_CORE_STACK_H
#define WARREN_CORE_STACK_H

#include <warren/scene.h>

enum { WR_FADE_TICKS = 8, WR_MAX_CHANGES = 2 * WR_MAX_SCENES };

typedef enum { WR_STACK_PUSH, WR_STACK_POP, WR_STACK_REPLACE, WR_STACK_RESET } WrStackChange;

/* Zero is an empty stack. */
typedef struct {
    int count;
    struct WrStackEntry {
        const WrScene *scene;
        void *state;
    } entries[WR_MAX_SCENES];

    int queued;
    struct WrStackRequest {
        WrStackChange change;
        const WrScene *scene;
        void *args;
    } queue[WR_MAX_CHANGES];

    bool darkening;  /* the queue waits until the picture is black */
    int darkness;    /* 0 to WR_FADE_TICKS */
    bool ticked;     /* the top scene ran in the last tick */
    bool keep_input; /* across the changes of this tick */
    void (*in_the_dark)(WrApp *app, void *state);
    bool out_of_memory;
} WrStack;

void wr_stack_queue(WrStack *stack, WrStackChange change, const WrScene *scene, const void *args);
void wr_stack_fade(WrStack *stack);

/* Ticks the top scene, unless the picture is darkening. */
void wr_stack_tick(WrStack *stack, WrApp *app);

/* The safe point, after each tick: carries out the queue, unless it waits for a fade. */
void wr_stack_apply(WrStack *stack, WrApp *app);

/* The lowest scene in view; draw each from there to the top. */
int wr_stack_first_shown(const WrStack *stack);
void wr_stack_draw(const WrStack *stack, int index, WrApp *app, float blend);

/* The alpha of the black that covers the scenes. */
uint8_t wr_stack_shade(const WrStack *stack);

const WrScene *wr_stack_top(const WrStack *stack);

/* Leaves every scene, from the top down, and drops the queue. */
void wr_stack_clear(WrStack *stack, WrApp *app);

#endif
