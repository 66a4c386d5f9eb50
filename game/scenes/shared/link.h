/* Copying a link to a game or a lesson, on a page. It holds the options that would start it. */
#ifndef SCENES_SHARED_LINK_H
#define SCENES_SHARED_LINK_H

#include "view/watch/lesson.h"

void link_copy_game(const Setup *setup);
void link_copy_lesson(const Lesson *lesson);

#endif
