/* Sprite sheets. sheet.c reads our own format, and aseprite.c Aseprite's. */
#ifndef WARREN_GRAPHICS_SHEET_H
#define WARREN_GRAPHICS_SHEET_H

#include <warren/draw.h>
#include <warren/table.h>

enum { WR_SHEET_LARGEST = 32767 }; /* of any number in a sheet, but for times */

typedef struct {
    WrRect rect;    /* in the image; it may be empty */
    WrPoint offset; /* of that, within the frame as it was before trimming */
    int milliseconds;
    int64_t start; /* the time that all the sheet's earlier frames take */
} WrFrame;

/* A run of a sheet's frames, and the way through them. */
typedef struct WrFrames {
    const WrFrame *first;
    int count;
    bool backward, bouncing;
    int played; /* the steps that playing it once takes */
} WrFrames;

struct WrSheet {
    WrApp *app;
    char *path;
    WrImage *image;
    WrTable sprites;
    WrFrame *frames; /* Aseprite's */
    int frame_count;
};

/* What shows at a step, from 0 to below the sprite's `frames`. */
static inline WrFrame wr_frames_step(const WrFrames *frames, int step) {
    if (step >= frames->count) step = 2 * (frames->count - 1) - step;
    return frames->first[frames->backward ? frames->count - 1 - step : step];
}

struct cJSON;

/* Each of these gives only the cause of an error. */
bool wr_sheet_parse(WrSheet *sheet, const char *bytes, size_t size, WrError *why);
bool wr_sheet_read_aseprite(WrSheet *sheet, const struct cJSON *root, WrError *why);

/* `frames`, which may be NULL, is copied. The name must be new. */
bool wr_sheet_add(WrSheet *sheet, const char *name, WrSprite sprite, const WrFrames *frames,
                  WrError *why);

/* A whole number, no farther from zero than `largest`. */
bool wr_sheet_number(const struct cJSON *json, int largest, int *value);

void wr_sheet_free(WrSheet *sheet);

#endif
