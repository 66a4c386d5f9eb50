/* A ring of messages. */
#include "saves/mailbox.h"

#include <stdarg.h>
#include <stdio.h>

/* It is held only to copy one message, so spinning will do. */
static void lock(Mailbox *mailbox) {
    while (atomic_exchange(&mailbox->locked, true)) continue;
}

static void unlock(Mailbox *mailbox) {
    atomic_store(&mailbox->locked, false);
}

void mailbox_post(Mailbox *mailbox, const char *format, ...) {
    WrError notice;
    va_list args;
    va_start(args, format);
    vsnprintf(notice.message, sizeof notice.message, format, args);
    va_end(args);

    lock(mailbox);
    mailbox->messages[(mailbox->first + mailbox->count) % MAILBOX_SIZE] = notice;
    if (mailbox->count < MAILBOX_SIZE)
        mailbox->count++;
    else
        mailbox->first = (mailbox->first + 1) % MAILBOX_SIZE;
    unlock(mailbox);
}

bool mailbox_take(Mailbox *mailbox, WrError *notice) {
    lock(mailbox);
    bool any = mailbox->count > 0;
    if (any) {
        *notice = mailbox->messages[mailbox->first];
        mailbox->first = (mailbox->first + 1) % MAILBOX_SIZE;
        mailbox->count--;
    }
    unlock(mailbox);
    return any;
}
