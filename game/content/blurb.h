/* What every entry of the content begins with: what it is called, and how it looks and sounds. */
#ifndef CONTENT_BLURB_H
#define CONTENT_BLURB_H

#include <stdbool.h>
#include <stdint.h>

enum { ENTRY_NAME_SIZE = 32, MOD_NAMES_SIZE = 512 }; /* each with its zero */

/* The kinds before ENTRY_PATCH share one set of names, since a frame gives the name alone. */
typedef enum {
    ENTRY_ITEM,
    ENTRY_BLESSING,
    ENTRY_PAIR,
    ENTRY_WEAPON,
    ENTRY_TOOL,
    ENTRY_CHARACTER,
    ENTRY_ENEMY,
    ENTRY_BOSS,
    ENTRY_FLOOR,
    ENTRY_PATCH,
    ENTRY_LOOT,
    ENTRY_TIER,
    ENTRY_MILESTONE,
    ENTRY_KINDS
} EntryKind;

typedef struct {
    const char *name;   /* as in frames and files */
    const char *title;  /* "Brass Needle" */
    const char *text;   /* "Shots pierce enemies"; may be empty */
    const char *sprite; /* its name, unless the file gives another */
    const char *sound;  /* a file under sounds/, less its ending; may be NULL */
    const char *voice;  /* a creature's: "furry", "small", "wet", "shelled" or "boss"; or NULL */
    uint32_t rgb;       /* of its sparks and remains */
    int pitch;          /* of its sounds, in percent */
    bool hovers;

    EntryKind kind;
    const char *file; /* the path that it was read from */
} Blurb;

/* What files call the list of a kind: "items", "bosses". */
const char *entry_kind_name(EntryKind kind);

#endif
