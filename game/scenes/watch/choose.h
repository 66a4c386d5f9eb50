/* Choosing what to compare. */
#ifndef SCENES_WATCH_CHOOSE_H
#define SCENES_WATCH_CHOOSE_H

#include <warren/scene.h>

/* An overlay, which gives its place to the comparison. With a Syllabus as its argument, it lies
 * over a comparison, starts from that one's choices, and takes its place too. */
extern const WrScene compare_choice_scene;

#endif
