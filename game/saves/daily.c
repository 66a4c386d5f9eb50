#include "saves/daily.h"

#include "content/content.h"

#include <warren/name.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PREFIX "daily "

Date date_today(void) {
    Date date = {"1970-01-01"};
    time_t now = time(NULL);
    const struct tm *utc = gmtime(&now);
    if (utc) strftime(date.text, sizeof date.text, "%Y-%m-%d", utc);
    return date;
}

static bool is_day(const char *text) {
    static const char shape[] = "0000-00-00";
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    for (size_t i = 0; i < sizeof shape; i++)
        if (shape[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != shape[i]) return false;
    long year = strtol(text, NULL, 10), month = strtol(text + 5, NULL, 10),
         day = strtol(text + 8, NULL, 10);
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month >= 1 && month <= 12 && day >= 1 &&
           day <= lengths[month - 1] + (leap && month == 2);
}

bool date_parse(const char *text, Date *date) {
    if (wr_name_matches(text, "today")) {
        *date = date_today();
        return true;
    }
    text += strspn(text, " ");
    snprintf(date->text, sizeof date->text, "%s", text);
    const char *rest = text + strlen(date->text);
    return is_day(date->text) && !rest[strspn(rest, " \r\n")];
}

Setup daily_setup(const Content *content, Date date) {
    Setup setup = setup_default(GAME_DUNGEON);
    char seed[SEED_TEXT];
    snprintf(seed, sizeof seed, PREFIX "%s", date.text);
    setup_set_seed(&setup, seed);
    uint64_t explorers = (uint64_t)content_count(content, ENTRY_CHARACTER);
    const Blurb *explorer =
        content_at(content, ENTRY_CHARACTER, (int)((setup.seed >> 32) % explorers));
    snprintf(setup.character, sizeof setup.character, "%s", explorer->name);
    return setup;
}

bool daily_date_of(const Content *content, const Setup *setup, Date *date) {
    const char *rest = setup->seed_text + strlen(PREFIX);
    if (setup->kind != GAME_DUNGEON || strncmp(setup->seed_text, PREFIX, strlen(PREFIX)) != 0 ||
        !is_day(rest))
        return false;
    Date day;
    memcpy(day.text, rest, sizeof day.text);
    if (date) *date = day;
    Setup daily = daily_setup(content, day);
    return setup->style == daily.style && setup->depth == daily.depth &&
           setup->tier == daily.tier && strcmp(setup->character, daily.character) == 0;
}
