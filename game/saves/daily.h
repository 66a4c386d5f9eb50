/* The daily run: a seed made of the date, and an explorer that follows from it. */
#ifndef SAVES_DAILY_H
#define SAVES_DAILY_H

#include "sim/game.h"

typedef struct {
    char text[sizeof "2026-12-25"];
} Date;

/* In UTC, so that everyone has the same. */
Date date_today(void);

/* Takes "today", or a day of the calendar as 2026-12-25. */
bool date_parse(const char *text, Date *date);

Setup daily_setup(const Content *content, Date date);

/* Whether a setup is that of a daily run, for any number of players. `date` may be NULL. */
bool daily_date_of(const Content *content, const Setup *setup, Date *date);

#endif
