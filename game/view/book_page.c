#include "view/book_page.h"

#include "view/art.h"
#include "view/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PADDING = 10, PICTURE = 96, LARGEST_SCALE = 4 };

static void draw_sprite(WrApp *app, const Content *content, const char *name, bool known,
                        WrRect box, int scale) {
    enum { OVERHANG = 6 };
    const WrSprite *sprite = art_icon(app, content, name);
    if (!sprite) return;
    int fits = (box.w + OVERHANG) / wr_max(sprite->rect.w, sprite->rect.h);
    WrDrawStyle style = {.scale = (float)wr_clamp(fits, 1, scale), .flash = !known};
    if (!known) style.tint = wr_rgb(SLATE);
    ui_portrait(app, content, name, ui_middle(box), style);
}

void book_draw_picture(WrApp *app, const Content *content, const Blurb *entry, bool known,
                       WrRect box, int scale) {
    if (entry->kind == ENTRY_PAIR) {
        const Item *pair = (const Item *)entry;
        box.w /= pair->part_count;
        for (int i = 0; i < pair->part_count; i++, box.x += box.w)
            draw_sprite(app, content, pair->parts[i]->blurb.name, known, box, scale);
    } else if (entry->kind == ENTRY_FLOOR) {
        const char *lamp = ((const FloorKind *)entry)->look.lamp;
        draw_sprite(app, content, lamp ? lamp : "lit-lamp", known, box, scale);
    } else {
        draw_sprite(app, content, entry->name, known, box, scale);
    }
}

typedef struct {
    char text[512];
} Facts;

WR_PRINTF(2, 3) static void add(Facts *facts, const char *format, ...) {
    size_t used = strlen(facts->text);
    va_list args;
    va_start(args, format);
    vsnprintf(facts->text + used, sizeof facts->text - used, format, args);
    va_end(args);
}

/* One of a list that `lead` begins. */
static void add_listed(Facts *facts, const char *lead, const char *name) {
    add(facts, "%s%s", strstr(facts->text, lead) ? ", " : lead, name);
}

static void add_sources(Facts *facts, const Item *item) {
    static const struct {
        int source;
        const char *place;
    } places[] = {{FROM_TREASURE, "treasure rooms"},
                  {FROM_BOSS, "bosses"},
                  {FROM_SHOP, "shops"},
                  {FROM_ALTAR, "altars"},
                  {FROM_SECRET, "secret rooms"}};
    if (item->cursed) add(facts, "Cursed.\n");
    if (item->blurb.kind == ENTRY_WEAPON) add(facts, "A weapon.\n");
    if (item->blurb.kind == ENTRY_TOOL) add(facts, "A tool. Each use takes %d oil.\n", item->cost);
    if (item->blurb.kind == ENTRY_BLESSING) add(facts, "The blessing of a relit lamp.\n");
    for (int i = 0; i < WR_COUNT(places); i++)
        if (item->sources & places[i].source) add_listed(facts, "From ", places[i].place);
}

static void add_haunts(Facts *facts, const Content *content, const EnemyKind *enemy) {
    int floors = content_count(content, ENTRY_FLOOR), haunts = 0;
    for (int i = 0; i < floors; i++) {
        const FloorKind *floor = content_at(content, ENTRY_FLOOR, i);
        if (!enemy_kind_suits(enemy, floor)) continue;
        add_listed(facts, "Lives in ", floor->blurb.title);
        haunts++;
    }
    if (haunts == 0) add(facts, "Comes with other creatures");
    if (haunts == floors) *facts = (Facts){"Lives everywhere"};
}

static Facts facts_of(const Content *content, const Blurb *entry) {
    Facts facts = {""};
    const Item *item = (const Item *)entry;
    const Character *explorer = (const Character *)entry;
    switch (entry->kind) {
    case ENTRY_PAIR:
        for (int i = 0; i < item->part_count; i++)
            add(&facts, "%s%s", i ? " with " : "", item->parts[i]->blurb.title);
        break;
    case ENTRY_CHARACTER:
        add_listed(&facts, "Starts with ", explorer->weapon->blurb.title);
        if (explorer->tool) add_listed(&facts, "Starts with ", explorer->tool->blurb.title);
        break;
    case ENTRY_ENEMY:
    case ENTRY_BOSS: add_haunts(&facts, content, (const EnemyKind *)entry); break;
    case ENTRY_FLOOR: add(&facts, "Floor %d", ((const FloorKind *)entry)->depth); break;
    default: add_sources(&facts, item); break;
    }
    return facts;
}

/* Returns the top of the next. */
static int draw_paragraph(WrApp *app, const char *text, uint32_t rgb, WrRect area, int y) {
    if (!text[0]) return y;
    WrTextStyle style = ui_text(rgb, WR_ALIGN_CENTER);
    style.wrap = area.w - 2 * PADDING;
    wr_draw_text(app, text, ui_middle(area).x, y, &style);
    return y + wr_text_size(app, text, &style).y + UI_LINE / 2;
}

void book_draw_page(WrApp *app, const Content *content, const Blurb *entry, bool known,
                    const char *note, WrRect area) {
    ui_panel(app, area);
    wr_draw_clip(app, &(WrRect){area.x + 2, area.y + 2, area.w - 4, area.h - 4});
    WrRect box = {ui_middle(area).x - PICTURE / 2, area.y + PADDING, PICTURE, PICTURE};
    book_draw_picture(app, content, entry, known, box, LARGEST_SCALE);
    int y = area.y + PICTURE + 2 * PADDING;
    y = draw_paragraph(app, known ? entry->title : "Not met yet", known ? GOLD : STONE, area, y);
    if (known) y = draw_paragraph(app, entry->text, BONE, area, y);
    if (known) y = draw_paragraph(app, facts_of(content, entry).text, MIST, area, y);
    draw_paragraph(app, note, SAND, area, y);
    wr_draw_clip(app, NULL);
}
