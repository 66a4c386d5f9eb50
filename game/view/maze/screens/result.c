#include "view/maze/screens/result.h"

#include "content/content.h"
#include "sim/maze/score.h"
#include "view/maze/figures.h"
#include "view/ui.h"

enum { STAR_TICKS = 10 };

const char *maze_result_heading(const Ending *ending) {
    static const char *const winners[] = {"Player 1 is out first", "Player 2 is out first",
                                          "A dead heat"};
    if (ending->setup->players > 1)
        return winners[wr_min(ending->frame->values[VALUE_WINNER], DEAD_HEAT)];
    bool last = ending->setup->level.number > 0 &&
                ending->setup->level.number == ending->content->journey.count;
    return last ? "The journey's end" : "You found the way out";
}

static void draw_stars(WrApp *app, const Ending *ending, WrPoint middle) {
    const char *tasks[STAR_COUNT] = {ending->setup->level.twists.stoat ? "No hints,\nnot caught"
                                                                       : "No hints",
                                     "Par steps", "Par time"};
    for (int i = 0; i < STAR_COUNT; i++) {
        bool shown = maze_stars(ending->frame, ending->slowed) >> i & 1 &&
                     ending->age > (i + 1) * STAR_TICKS;
        int x = middle.x + (i - 1) * 80;
        wr_draw_sprite(app, ui_sprite(app, shown ? "star" : "star-empty"), x, middle.y,
                       &(WrDrawStyle){.scale = 3});
        WrTextStyle style = ui_text(shown ? CREAM : STONE, WR_ALIGN_CENTER);
        wr_draw_text(app, tasks[i], x, middle.y + 22, &style);
    }
}

static void draw_winners(WrApp *app, const Ending *ending, WrPoint middle) {
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        bool won = ending->frame->values[VALUE_WINNER] != !seat;
        Figure racer = {.seat = seat, .pose = won ? POSE_MOVE : POSE_IDLE};
        figure_draw(app, &racer,
                    (WrPoint){middle.x + (2 * seat - 1) * 40, middle.y + (won ? 14 : 22)},
                    ending->age, (WrDrawStyle){.scale = won ? 4 : 2});
    }
}

void maze_result_draw(WrApp *app, const Ending *ending, WrRect area) {
    const Frame *frame = ending->frame;
    bool race = ending->setup->players > 1;
    int x = area.x + area.w / 2, y = area.y + 84;
    (race ? draw_winners : draw_stars)(app, ending, (WrPoint){x, area.y + 34});

    bool record =
        !race && !*ending->marks && (ending->best_ticks == 0 || frame->tick < ending->best_ticks);
    ui_heading(app, ui_time(frame->tick, true).text, x, y, record ? GOLD : CREAM);
    WrTextStyle style = ui_text(MIST, WR_ALIGN_CENTER);
    wr_draw_textf(app, x, y + 28, &style, "Par time %s",
                  ui_time(frame->values[VALUE_PAR_TICKS], true).text);
    style.color = wr_rgb(record ? GOLD : MIST);
    if (record)
        wr_draw_textf(app, x, y + 42, &style, "Your best for this %s!",
                      ending->setup->level.number ? "level" : "kind of maze");
    else if (ending->best_ticks > 0)
        wr_draw_textf(app, x, y + 42, &style, "Your best %s",
                      ui_time(ending->best_ticks, true).text);
}
