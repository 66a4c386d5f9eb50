/* A ring of messages. */
#include "storage/mailbox.h"

#include "core/utf8.h"

#include <string.h>

void wr_mailbox_post(WrMailbox *mailbox, const char *message) {
    SDL_LockMutex(mailbox->mutex);
    int place = (mailbox->first + mailbox->count) % WR_MAILBOX_SIZE;
    wr_utf8_copy(mailbox->messages[place], WR_NOTICE_SIZE, message);
    if (mailbox->count < WR_MAILBOX_SIZE)
        mailbox->count++;
    else
        mailbox->first = (mailbox->first + 1) % WR_MAILBOX_SIZE;
    SDL_UnlockMutex(mailbox->mutex);
}

const char *wr_mailbox_take(WrMailbox *mailbox) {
    SDL_LockMutex(mailbox->mutex);
    bool any = mailbox->count > 0;
    if (any) {
        memcpy(mailbox->taken, mailbox->messages[mailbox->first], WR_NOTICE_SIZE);
        mailbox->first = (mailbox->first + 1) % WR_MAILBOX_SIZE;
        mailbox->count--;
    }
    SDL_UnlockMutex(mailbox->mutex);
    return any ? mailbox->taken : NULL;
}
