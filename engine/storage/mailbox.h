/* Messages on their way to the player. Any thread may add one. */
#ifndef WARREN_STORAGE_MAILBOX_H
#define WARREN_STORAGE_MAILBOX_H

#include <warren/base.h>

#include <SDL_mutex.h>

enum { WR_MAILBOX_SIZE = 32, WR_NOTICE_SIZE = 512 };

/* Starts as all zero but for the mutex, which is NULL where there are no threads. */
typedef struct {
    SDL_mutex *mutex;
    int first, count;
    char messages[WR_MAILBOX_SIZE][WR_NOTICE_SIZE];
    char taken[WR_NOTICE_SIZE];
} WrMailbox;

/* When the queue is full, the oldest message gives way. */
void wr_mailbox_post(WrMailbox *mailbox, const char *message);

/* The oldest message, until the next call; or NULL. */
const char *wr_mailbox_take(WrMailbox *mailbox);

#endif
