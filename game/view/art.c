#include "view/art.h"

#include <stdio.h>

const WrSprite *art_named(WrApp *app, const Content *content, const char *name) {
    const WrSprite *art = NULL;
    for (int i = 0; !art && i < content->sheet_count; i++)
        art = wr_sheet_find(wr_sheet(app, content->sheets[i]), name);
    return art;
}

const WrSprite *art_variant(WrApp *app, const Content *content, const char *name,
                            const char *ending) {
    char whole[128];
    snprintf(whole, sizeof whole, "%s%s", name, ending);
    return art_named(app, content, whole);
}

const WrSprite *art_icon(WrApp *app, const Content *content, const char *name) {
    const Blurb *entry = content_entry(content, name);
    const WrSprite *art = art_named(app, content, entry ? entry->sprite : name);
    return art ? art : art_named(app, content, ART_UNKNOWN);
}

void art_draw_centred(WrApp *app, const WrSprite *art, WrPoint center, WrDrawStyle style) {
    if (!art) return;
    WrSprite centred = *art;
    centred.origin = (WrPoint){art->rect.w / 2, art->rect.h / 2};
    wr_draw_sprite(app, &centred, center.x, center.y, &style);
}

static const char *either(const char *own, const char *usual, const char *last) {
    return own ? own : usual ? usual : last;
}

FloorLook floor_look_of(const Content *content, const Frame *frame) {
    const char *name = frame->labels[LABEL_FLOOR];
    const FloorKind *floor = name ? content_find(content, ENTRY_FLOOR, name) : NULL;
    const FloorLook *usual = &content_floor(content, frame->values[VALUE_DEPTH])->look;
    FloorLook look = floor ? floor->look : *usual;
    look.tiles = either(look.tiles, usual->tiles, "tiles/burrows.png");
    look.music = either(look.music, usual->music, "sounds/music-burrows.ogg");
    look.lamp = either(look.lamp, usual->lamp, "lamp-fire");
    return look;
}
