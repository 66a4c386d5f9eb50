/* What the modules share of an app, so that none of them needs the app module, which joins them.
 *
 * Public functions are given a WrApp. An app begins with a context, and there each module finds its
 * own state and that of the modules below it. To all the others that state is opaque. */
#ifndef WARREN_CORE_CONTEXT_H
#define WARREN_CORE_CONTEXT_H

#include "core/stack.h"

#include <assert.h>

typedef struct {
    struct WrAssets *assets;
    struct WrCanvas *canvas;
    struct WrFont *font; /* of text that names none, or NULL */
    struct WrInput *input;
    struct WrAudio *audio;
    WrStack *stack;

    uint64_t ticks;
    bool ended, failed;
    WrError failure;
} WrContext;

static inline WrContext *wr_context(const WrApp *app) {
    assert(app);
    return (WrContext *)app;
}

#endif
