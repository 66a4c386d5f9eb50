/* Bindings are kept as text and with the hands unswapped. Here they are worked on as lists of
 * names, as the player has them. */
#include "settings/bindings.h"

#include <SDL_stdinc.h>
#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    IN_DUNGEON = 1 << 0,
    IN_MAZE = 1 << 1,
    IN_MAZE_BY_KEY = 1 << 2, /* there the firing keys move too, but not the pad's buttons */
    BESIDE_MENUS = 1 << 3,
    IN_PLAY = IN_DUNGEON | IN_MAZE | IN_MAZE_BY_KEY,
    FIRING = IN_DUNGEON | IN_MAZE_BY_KEY,

    DIRECTIONS = 4,
};

static const char walks[] =
    "Walks, in mazes and in the dungeon. The menus keep their own controls.";
static const char fires[] = "Fires, in the dungeon. In a maze these keys walk too.";

/* In the order of Action. */
static const ActionInfo actions[GAME_ACTIONS] = {
    {"move_up", "Move up", {"Up", "-lefty, dpup"}, IN_PLAY, walks},
    {"move_down", "Move down", {"Down", "+lefty, dpdown"}, IN_PLAY, walks},
    {"move_left", "Move left", {"Left", "-leftx, dpleft"}, IN_PLAY, walks},
    {"move_right", "Move right", {"Right", "+leftx, dpright"}, IN_PLAY, walks},
    {"fire_up", "Fire up", {"W", "-righty, y"}, FIRING, fires},
    {"fire_down", "Fire down", {"S", "+righty, a"}, FIRING, fires},
    {"fire_left", "Fire left", {"A", "-rightx, x"}, FIRING, fires},
    {"fire_right", "Fire right", {"D", "+rightx, b"}, FIRING, fires},
    {"bomb", "Bomb", {"Space", "rightshoulder"}, IN_DUNGEON, "Drops a bomb, in the dungeon."},
    {"map",
     "Map",
     {"Tab", "back"},
     IN_PLAY,
     "Shows all that you have seen of the floor or the maze."},
    {"pause", "Pause", {"Escape", "start"}, IN_PLAY, "Stops the game, and opens its menu."},
    {"hint",
     "Hint",
     {"H", "y"},
     IN_MAZE | IN_MAZE_BY_KEY | BESIDE_MENUS,
     "Shows the way, in a maze. Rewinds, while you watch an algorithm."},
    {"reroll",
     "New seed",
     {"R", "x"},
     BESIDE_MENUS,
     "Takes a new seed, on the set-up screens. Restarts a replay."},
    {"play_this",
     "Play this",
     {"P", "start"},
     BESIDE_MENUS,
     "Enters the maze or the floor on show."},
    {"next_mode",
     "Next algorithm",
     {"Tab", "back"},
     BESIDE_MENUS,
     "Goes on to the next, while you watch one."},
    {"screenshot",
     "Screenshot",
     {"F12", ""},
     IN_PLAY | BESIDE_MENUS,
     "Saves a picture of the screen."},
};

/* What the engine binds its menu actions to. */
static const char *const menu_inputs[DEVICES][12] = {
    {"Up", "Down", "Left", "Right", "W", "A", "S", "D", "Return", "Keypad Enter", "Space",
     "Escape"},
    {"dpup", "dpdown", "dpleft", "dpright", "-lefty", "+lefty", "-leftx", "+leftx", "a", "b"},
};

const ActionInfo *action_info(Action action) {
    assert(action >= ACTION_MOVE_UP && action < ACTION_END);
    return &actions[action - WR_FIRST_ACTION];
}

static int inputs_find(const Inputs *inputs, const char *name) {
    for (int i = 0; i < inputs->count; i++)
        if (strcmp(inputs->names[i], name) == 0) return i;
    return -1;
}

/* Also takes the words that are printed on keys, where SDL has others. */
static const char *input_named(WrDevice device, const char *name) {
    static const char *const aliases[][2] = {
        {"Esc", "Escape"}, {"Enter", "Return"}, {"Semicolon", ";"}};
    for (int i = 0; i < WR_COUNT(aliases); i++)
        if (SDL_strcasecmp(name, aliases[i][0]) == 0) name = aliases[i][1];
    return wr_input_name(device, name);
}

bool inputs_parse(const char *text, WrDevice device, Inputs *inputs, WrError *error) {
    *inputs = (Inputs){0};
    if (SDL_strcasecmp(text, "none") == 0) return true;
    while (*(text += strspn(text, ", \t"))) {
        int length = (int)strcspn(text, ",");
        while (text[length - 1] == ' ' || text[length - 1] == '\t') length--;
        Binding word;
        snprintf(word.text, sizeof word.text, "%.*s", length, text);
        text += length;

        const char *name = input_named(device, word.text);
        if (!name)
            return wr_fail(error, "no %s is called \"%s\"",
                           device == WR_KEYBOARD ? "key" : "gamepad input", word.text);
        if (inputs_find(inputs, name) >= 0) continue;
        if (inputs->count == WR_MAX_BINDINGS)
            return wr_fail(error, "an action takes at most %d inputs", WR_MAX_BINDINGS);
        inputs->names[inputs->count++] = name;
    }
    return true;
}

Binding inputs_join(const Inputs *inputs) {
    Binding binding = {""};
    for (int i = 0; i < inputs->count; i++) {
        size_t used = strlen(binding.text);
        snprintf(binding.text + used, sizeof binding.text - used, "%s%s", i ? ", " : "",
                 inputs->names[i]);
    }
    return binding;
}

/* The same push of the other stick; NULL for what is not a stick. */
static const char *other_stick(const char *name) {
    static const char *const pairs[][2] = {
        {"-leftx", "-rightx"}, {"+leftx", "+rightx"}, {"-lefty", "-righty"}, {"+lefty", "+righty"}};
    for (int i = 0; i < WR_COUNT(pairs); i++)
        for (int side = 0; side < 2; side++)
            if (strcmp(name, pairs[i][side]) == 0) return pairs[i][!side];
    return NULL;
}

/* Swapping hands trades the keys of moving and firing, and the two sticks. Each of these two
 * functions undoes itself, so they serve for storing as well as for fetching. */
static int stored_index(const Settings *settings, Action action, WrDevice device) {
    int index = (int)action - ACTION_MOVE_UP;
    bool traded = settings->swap_hands && device == WR_KEYBOARD && index < 2 * DIRECTIONS;
    return traded ? (index + DIRECTIONS) % (2 * DIRECTIONS) : index;
}

static Inputs trade_sticks(const Settings *settings, Inputs inputs) {
    for (int i = 0; settings->swap_hands && i < inputs.count; i++)
        if (other_stick(inputs.names[i])) inputs.names[i] = other_stick(inputs.names[i]);
    return inputs;
}

Inputs bindings_get(const Settings *settings, Action action, WrDevice device) {
    Inputs inputs;
    inputs_parse(settings->bindings[device][stored_index(settings, action, device)].text, device,
                 &inputs, NULL);
    return trade_sticks(settings, inputs);
}

static void put(Settings *settings, Action action, WrDevice device, Inputs inputs) {
    inputs = trade_sticks(settings, inputs);
    settings->bindings[device][stored_index(settings, action, device)] = inputs_join(&inputs);
}

static bool meet(Action a, Action b, WrDevice device) {
    int shared = action_info(a)->places & action_info(b)->places;
    return a != b && (device == WR_KEYBOARD ? shared : shared & ~IN_MAZE_BY_KEY);
}

Action bindings_rival(const Settings *settings, Action action, WrDevice device, const char *name) {
    for (Action other = ACTION_MOVE_UP; other < ACTION_END; other++) {
        if (!meet(action, other, device)) continue;
        Inputs inputs = bindings_get(settings, other, device);
        if (inputs_find(&inputs, name) >= 0) return other;
    }
    return ACTION_END;
}

static bool hinders_menus(Action action, WrDevice device, const char *name) {
    for (int i = 0; i < WR_COUNT(menu_inputs[device]) && menu_inputs[device][i]; i++)
        if (strcmp(menu_inputs[device][i], name) == 0)
            return action_info(action)->places & BESIDE_MENUS;
    return false;
}

/* Returns the name that it replaced, or NULL. */
static const char *replace_alike(Inputs *inputs, const char *name) {
    int place = 0;
    while (place < inputs->count && !other_stick(inputs->names[place]) != !other_stick(name))
        place++;
    if (place == WR_MAX_BINDINGS) place = 0;
    const char *replaced = place < inputs->count ? inputs->names[place] : NULL;
    inputs->names[place] = name;
    inputs->count = wr_max(inputs->count, place + 1);
    return replaced;
}

static bool take_from(Settings *settings, Action rival, WrDevice device, const char *name,
                      const char *spare, WrError *note) {
    Inputs inputs = bindings_get(settings, rival, device);
    const char *title = action_info(rival)->title;
    int place = inputs_find(&inputs, name);
    if (spare && !hinders_menus(rival, device, spare) && inputs_find(&inputs, spare) < 0 &&
        bindings_rival(settings, rival, device, spare) == ACTION_END) {
        inputs.names[place] = spare;
        wr_fail(note, "\"%s\" had that, so the two have traded.", title);
    } else if (inputs.count > 1) {
        inputs.names[place] = inputs.names[--inputs.count];
        wr_fail(note, "\"%s\" had that, and has given it up.", title);
    } else {
        return wr_fail(note, "\"%s\" has only that. Give it another first.", title);
    }
    put(settings, rival, device, inputs);
    return true;
}

bool bindings_rebind(Settings *settings, Action action, WrDevice device, const char *name,
                     WrError *note) {
    note->message[0] = '\0';
    name = wr_input_name(device, name);
    if (!name) return wr_fail(note, "That cannot be bound.");
    if (hinders_menus(action, device, name)) return wr_fail(note, "The menus need that.");

    Settings changed = *settings;
    Inputs inputs = bindings_get(&changed, action, device);
    const char *spare = inputs_find(&inputs, name) < 0 ? replace_alike(&inputs, name) : NULL;
    put(&changed, action, device, inputs);
    for (Action rival; (rival = bindings_rival(&changed, action, device, name)) != ACTION_END;)
        if (!take_from(&changed, rival, device, name, spare, note)) return false;
    *settings = changed;
    return true;
}

void bindings_reset(Settings *settings, WrDevice device) {
    for (int i = 0; i < GAME_ACTIONS; i++)
        snprintf(settings->bindings[device][i].text, sizeof(Binding), "%s",
                 actions[i].defaults[device]);
}

void settings_bind(const Settings *settings, WrApp *app) {
    for (int device = 0; device < DEVICES; device++) {
        for (Action action = ACTION_MOVE_UP; action < ACTION_END; action++) {
            Inputs inputs = bindings_get(settings, action, device);
            wr_input_bind(app, action, device, inputs_join(&inputs).text, NULL);
        }
    }
    wr_input_set_dead_zone(app, settings->dead_zone);
}
