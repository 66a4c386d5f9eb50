/* Messages on their way to the player. Any thread may add one. */
#ifndef SAVES_MAILBOX_H
#define SAVES_MAILBOX_H

#include <stdatomic.h>
#include <warren/base.h>

enum { MAILBOX_SIZE = 32 };

/* Starts as all zero. */
typedef struct {
    atomic_bool locked;
    int first, count;
    WrError messages[MAILBOX_SIZE];
} Mailbox;

/* When the queue is full, the oldest message gives way. */
void mailbox_post(Mailbox *mailbox, const char *format, ...) WR_PRINTF(2, 3);

bool mailbox_take(Mailbox *mailbox, WrError *notice);

#endif
