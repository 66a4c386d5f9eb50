/* The keys of the settings file, and how their values are read and written. */
#ifndef SETTINGS_KEYS_H
#define SETTINGS_KEYS_H

#include "settings/settings.h"

typedef enum { TYPE_SWITCH, TYPE_PERCENT, TYPE_SCALE, TYPE_RENDERER, TYPE_BINDING } KeyType;

typedef struct {
    const char *section, *name;
    size_t offset; /* within Settings */
    const char *help;
    KeyType type;
    int low, high;
    WrDevice device; /* of a binding */
} Key;

enum { PLAIN_KEYS = 12, KEY_COUNT = PLAIN_KEYS + DEVICES * GAME_ACTIONS, NO_KEY = -1 };

/* In the order of a new file. */
Key key_at(int index);

/* Only a binding needs to be in its own section. */
int key_find(const char *section, const char *name);

/* For any key but a binding. A switch is 0 or 1. */
int key_get(const Key *key, const Settings *settings);
void key_set(const Key *key, Settings *settings, int value);

/* A value that is not understood changes nothing, and the error says what is expected. */
bool key_read(const Key *key, const char *value, Settings *settings, WrError *error);

typedef struct {
    char text[sizeof(Binding) + 2];
} KeyText;

KeyText key_text(const Key *key, const Settings *settings);

#endif
