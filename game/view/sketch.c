/* Computed pictures. */
#include "view/sketch.h"

#include <warren/app.h>

#include <stdlib.h>

bool sketch_open(Sketch *sketch, WrApp *app, int width, int height) {
    *sketch = (Sketch){
        .width = width,
        .height = height,
        .pixels = calloc((size_t)width * (size_t)height, sizeof *sketch->pixels),
        .image = wr_image_new(app, width, height),
    };
    if (sketch->pixels && sketch->image) return true;
    sketch_close(sketch);
    wr_app_fail(app, "out of memory");
    return false;
}

void sketch_close(Sketch *sketch) {
    free(sketch->pixels);
    wr_image_free(sketch->image);
    *sketch = (Sketch){0};
}

void sketch_rect(Sketch *sketch, WrRect rect, WrColor color) {
    int left = wr_max(rect.x, 0), right = wr_min(rect.x + rect.w, sketch->width);
    int top = wr_max(rect.y, 0), bottom = wr_min(rect.y + rect.h, sketch->height);
    for (int y = top; y < bottom; y++) {
        WrColor *row = sketch->pixels + y * sketch->width;
        for (int x = left; x < right; x++) row[x] = color;
    }
}

void sketch_finish(Sketch *sketch) {
    if (sketch->image) wr_image_update(sketch->image, sketch->pixels);
}
