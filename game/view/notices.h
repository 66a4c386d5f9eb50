/* Messages that show above every scene, one after another. */
#ifndef VIEW_NOTICES_H
#define VIEW_NOTICES_H

#include <warren/scene.h>

enum { NOTICE_SIZE = 512 };

/* Zero is empty. */
typedef struct {
    int count;
    int age; /* of the first, in ticks */
    char waiting[8][NOTICE_SIZE];
} Notices;

/* A message that is already waiting is dropped. With no room, it takes the last one's place. */
void notices_add(Notices *notices, const char *message);
void notices_tick(Notices *notices);
void notices_draw(WrApp *app, const Notices *notices);

#endif
