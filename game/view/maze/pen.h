/* Lines of any width along a maze's walls and ways, pixel by pixel. */
#ifndef VIEW_MAZE_PEN_H
#define VIEW_MAZE_PEN_H

#include <warren-gen/shape.h>

/* From the places of shape.h to pixels. */
typedef struct {
    double pitch;  /* from one cell's centre to the next */
    WrPair origin; /* where (0, 0) lies */
} Lens;

static inline WrPair lens_place(Lens lens, WrVec at) {
    return (WrPair){lens.origin.x + lens.pitch * at.x / WR_FIX_ONE,
                    lens.origin.y + lens.pitch * at.y / WR_FIX_ONE};
}

/* The cell under a pixel's centre, or (WG_NONE, WG_NONE). */
WrPoint lens_cell(Lens lens, const WgMaze *maze, int x, int y);

typedef struct {
    WrPoint size; /* of the picture */
    double reach; /* how far from the line pixels are visited */
    void (*visit)(void *user, int x, int y, double distance);
    void *user;
} Pen;

void pen_line(const Pen *pen, WrPair from, WrPair to);

/* A bend is drawn in pieces, so a pixel may be visited more than once. */
void pen_curve(const Pen *pen, Lens lens, WgCurve curve);

/* A number that looks random, and is always the same for one place. */
static inline unsigned luck_at(int x, int y) {
    unsigned mixed = (unsigned)x * 0x9e3779b1U ^ (unsigned)y * 0x85ebca6bU;
    return (mixed ^ mixed >> 15) * 0xc2b2ae35U >> 16;
}

#endif
