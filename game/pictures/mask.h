/* Masks from files. */
#ifndef PICTURES_MASK_H
#define PICTURES_MASK_H

#include <warren/grid.h>

/* In a PNG the dark, opaque pixels are cells; in text, every character but '#'. The mask is scaled
 * to `size` unless that is zero. It is one block, to be released with free(), in which a tile is 0
 * for a cell. Fails if it has no cell. */
WrGrid *mask_read(const char *path, WrPoint size, WrError *error);

#endif
