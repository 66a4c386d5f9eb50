/* A ring of messages. */
#include "store/mailbox.h"

#include <stdarg.h>
#include <stdio.h>

void mailbox_post(Mailbox *mailbox, const char *format, ...) {
    WrError notice;
    va_list args;
    va_start(args, format);
    vsnprintf(notice.message, sizeof notice.message, format, args);
    va_end(args);

    SDL_AtomicLock(&mailbox->lock);
    mailbox->messages[(mailbox->first + mailbox->count) % MAILBOX_SIZE] = notice;
    if (mailbox->count < MAILBOX_SIZE)
        mailbox->count++;
    else
        mailbox->first = (mailbox->first + 1) % MAILBOX_SIZE;
    SDL_AtomicUnlock(&mailbox->lock);
}

bool mailbox_take(Mailbox *mailbox, WrError *notice) {
    SDL_AtomicLock(&mailbox->lock);
    bool any = mailbox->count > 0;
    if (any) {
        *notice = mailbox->messages[mailbox->first];
        mailbox->first = (mailbox->first + 1) % MAILBOX_SIZE;
        mailbox->count--;
    }
    SDL_AtomicUnlock(&mailbox->lock);
    return any;
}
