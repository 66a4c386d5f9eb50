#include "scenes/shared/choices.h"

#include "content/content.h"

#include <stdio.h>

static uint64_t setup_hash(Setup setup) {
    WrStream hasher = wr_stream_hasher();
    setup_stream(&setup, &hasher);
    return hasher.hash;
}

static Setup lasting_part(Setup setup) {
    setup_set_seed(&setup, "0");
    setup.depth = setup.players = 1;
    setup.seed_typed = false;
    return setup;
}

void choices_recall(Choices *choices, Store *store, const Content *content,
                    const bool given[GAME_KINDS]) {
    choices->saved = last_used_load(store);
    Setup *run = &choices->saved.setups[GAME_DUNGEON];
    if (store_is_practice(store, content, run)) *run = setup_default(GAME_DUNGEON);
    for (GameKind kind = 0; kind < GAME_KINDS; kind++) {
        Setup *setup = &choices->setups[kind], last = choices->saved.setups[kind];
        setup_set_seed(&last, setup->seed_text);
        last.seed_typed = setup->seed_typed;
        last.players = setup->players;
        if (!given[kind]) *setup = last;
    }
    choices_fit(choices, content);
    for (GameKind kind = 0; kind < GAME_KINDS; kind++)
        choices->seen[kind] = setup_hash(lasting_part(choices->setups[kind]));
}

void choices_fit(Choices *choices, const Content *content) {
    Setup *run = &choices->setups[GAME_DUNGEON];
    const Blurb *first = content_at(content, ENTRY_CHARACTER, 0);
    if (!content_find(content, ENTRY_CHARACTER, run->character))
        snprintf(run->character, sizeof run->character, "%s", first->name);
    if (!content_find(content, ENTRY_CHARACTER, run->partner)) run->partner[0] = '\0';
    run->tier = wr_min(run->tier, content_count(content, ENTRY_TIER));
}

WrWindowShape choices_window(const Choices *choices, int window_scale) {
    const LastUsed *saved = &choices->saved;
    if (saved->window_scale != window_scale) return (WrWindowShape){0};
    return (WrWindowShape){.size = saved->window_size, .maximized = saved->maximized};
}

static bool same_shape(WrWindowShape a, WrWindowShape b) {
    return a.size.x == b.size.x && a.size.y == b.size.y && a.maximized == b.maximized;
}

void choices_remember(Choices *choices, Store *store, WrWindowShape window, int window_scale) {
    LastUsed *saved = &choices->saved;
    bool changed = !same_shape(window, choices->window_seen);
    if (changed) {
        choices->window_seen = window;
        saved->window_size = window.size;
        saved->maximized = window.maximized;
        saved->window_scale = window_scale;
    }
    for (GameKind kind = 0; kind < GAME_KINDS; kind++) {
        Setup setup = lasting_part(choices->setups[kind]);
        if (setup_hash(setup) == choices->seen[kind]) continue;
        choices->seen[kind] = setup_hash(setup);
        saved->setups[kind] = setup;
        changed = true;
    }
    if (changed) last_used_save(store, saved);
}
