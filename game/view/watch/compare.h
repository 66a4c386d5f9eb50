/* Two to four algorithms or solvers side by side, each with its figures. */
#ifndef VIEW_WATCH_COMPARE_H
#define VIEW_WATCH_COMPARE_H

#include "view/watch/picture.h"

/* Where one of `count` tracks has its picture. */
WrRect compare_picture_area(int count, int index);

void compare_draw(WrApp *app, const Lesson *lesson, const MazePicture *pictures);

#endif
