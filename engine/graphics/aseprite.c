/* The JSON that Aseprite exports with a sprite sheet. */
#include "assets/assets.h"
#include "graphics/image.h"
#include "graphics/sheet.h"
#include "tiled/load.h"

#include <warren/file.h>

#include <cJSON.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_MILLISECONDS = 100, LONGEST_MILLISECONDS = 65535 };

static const cJSON *member(const cJSON *json, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(json, name);
}

static const char *text_of(const cJSON *json, const char *name) {
    return cJSON_GetStringValue(member(json, name));
}

static bool number_of(const cJSON *json, const char *name, int *value) {
    return wr_sheet_number(member(json, name), WR_SHEET_LARGEST, value);
}

static bool read_size(const cJSON *json, WrRect *rect) {
    return number_of(json, "w", &rect->w) && number_of(json, "h", &rect->h) && rect->w >= 0 &&
           rect->h >= 0;
}

static bool read_rect(const cJSON *json, const char *name, WrRect *rect, WrError *why) {
    json = member(json, name);
    if (number_of(json, "x", &rect->x) && number_of(json, "y", &rect->y) && read_size(json, rect))
        return true;
    return wr_fail(why, "\"%s\" must have whole numbers x, y, w and h, and no size below 0", name);
}

/* The export may name the image by its path on the artist's machine, or not at all. It then lies
 * beside the JSON. */
static bool load_image(WrSheet *sheet, const char *named, WrError *why) {
    char own[WR_MAX_PATH], beside[WR_MAX_PATH], path[WR_MAX_PATH];
    if (!named || !*named) {
        const char *name = sheet->path + wr_path_prefix_length(sheet->path, "");
        const char *dot = strrchr(name, '.');
        snprintf(own, sizeof own, "%.*s.png", (int)(dot ? (size_t)(dot - name) : strlen(name)),
                 name);
        named = own;
    }
    const char *name = named + wr_path_prefix_length(named, "");
    if (!wr_asset_beside(sheet->app, sheet->path, name, beside, why) ||
        !wr_asset_beside(sheet->app, sheet->path, named, path, why))
        return false;
    bool moved =
        !wr_file_info(path).exists || (wr_path_is_absolute(named) && wr_file_info(beside).exists);
    sheet->image = wr_image_load(sheet->app, moved ? beside : path, NULL, why);
    return sheet->image != NULL;
}

/* `whole` gets the frame's size before trimming. */
static bool read_frame(const cJSON *json, const WrImage *image, WrFrame *frame, WrRect *whole,
                       WrError *why) {
    WrRect rect, kept;
    if (!read_rect(json, "frame", &rect, why)) return false;
    if (cJSON_IsTrue(member(json, "rotated")))
        return wr_fail(why, "it is rotated; export the sheet without rotation");
    kept = *whole = (WrRect){0, 0, rect.w, rect.h};
    if (member(json, "spriteSourceSize") && !read_rect(json, "spriteSourceSize", &kept, why))
        return false;
    if (member(json, "sourceSize") && !read_size(member(json, "sourceSize"), whole))
        return wr_fail(why, "\"sourceSize\" must have whole numbers w and h");
    if (rect.x < 0 || rect.y < 0 || rect.x + rect.w > image->width ||
        rect.y + rect.h > image->height)
        return wr_fail(why, "it reaches outside the image, which is %d by %d", image->width,
                       image->height);

    /* Inner padding counts in "frame", but not in "spriteSourceSize". */
    int padding = (rect.w - kept.w) / 2;
    if (padding > 0 && rect.h - kept.h == 2 * padding)
        rect = (WrRect){rect.x + padding, rect.y + padding, kept.w, kept.h};
    *frame = (WrFrame){rect, {kept.x, kept.y}, USUAL_MILLISECONDS};
    whole->x = rect.x;
    whole->y = rect.y;

    const cJSON *duration = member(json, "duration");
    if (duration && !(wr_sheet_number(duration, LONGEST_MILLISECONDS, &frame->milliseconds) &&
                      frame->milliseconds > 0))
        return wr_fail(why, "\"duration\" must be 1 to %d milliseconds", LONGEST_MILLISECONDS);
    return true;
}

/* The sheet while it is being read. */
typedef struct {
    WrSheet *sheet;
    WrRect *wholes; /* for each frame */
    WrPoint origin;
} Reader;

static bool read_frames(Reader *reader, const cJSON *list, WrError *why) {
    WrSheet *sheet = reader->sheet;
    int64_t time = 0;
    for (const cJSON *json = list->child; json; json = json->next) {
        int index = sheet->frame_count++;
        if (!read_frame(json, sheet->image, &sheet->frames[index], &reader->wholes[index], why))
            return wr_fail(why, "frame %d: %s", index, why->message);
        sheet->frames[index].start = time;
        time += sheet->frames[index].milliseconds;
    }
    return true;
}

/* Aseprite lets a name be used twice, and itself finds the first. With `passes` of 0 a run is
 * played once, or there and back. */
static bool add_run(const Reader *reader, const char *name, WrFrames run, int passes,
                    WrError *why) {
    WrSheet *sheet = reader->sheet;
    if (wr_sheet_find(sheet, name)) return true;
    const WrFrame *last = &run.first[run.count - 1];
    int64_t time = last->start + last->milliseconds - run.first->start;
    int steps = run.count;
    run.bouncing = run.bouncing && run.count > 1;
    run.played = wr_max(passes, 1) * run.count;
    if (run.bouncing) {
        time = 2 * time - run.first->milliseconds - last->milliseconds;
        steps = 2 * (run.count - 1);
        run.played = 1 + (passes ? passes : 2) * (run.count - 1);
    }
    int ticks = wr_max((int)((time * WR_TICKS_PER_SECOND / steps + 500) / 1000), 1);
    WrRect whole = reader->wholes[(run.backward ? last : run.first) - sheet->frames];
    return wr_sheet_add(sheet, name, (WrSprite){sheet->image, whole, reader->origin, steps, ticks},
                        &run, why);
}

/* Aseprite writes the number as a string. */
static bool read_repeat(const cJSON *tag, int *passes) {
    const char *text = text_of(tag, "repeat");
    if (!text) return !member(tag, "repeat") || (number_of(tag, "repeat", passes) && *passes >= 0);
    char *end;
    long number = strtol(text, &end, 10);
    *passes = (int)number;
    return *end == '\0' && number >= 0 && number <= WR_SHEET_LARGEST;
}

static bool add_tag(const Reader *reader, const cJSON *tag, const char *name, WrError *why) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    int from, to, passes = 0, count = reader->sheet->frame_count;
    if (!number_of(tag, "from", &from) || !number_of(tag, "to", &to))
        return wr_fail(why, "\"from\" and \"to\" must be whole numbers");
    if (from < 0 || from > to || to >= count)
        return wr_fail(why, "it runs from frame %d to %d, but the sheet has frames 0 to %d", from,
                       to, count - 1);
    if (!read_repeat(tag, &passes))
        return wr_fail(why, "\"repeat\" must be a whole number from 0 to %d", WR_SHEET_LARGEST);

    const char *direction = member(tag, "direction") ? text_of(tag, "direction") : directions[0];
    for (int i = 0; direction && i < WR_COUNT(directions); i++) {
        WrFrames run = {&reader->sheet->frames[from], to - from + 1, i % 2 == 1, i >= 2};
        if (strcmp(direction, directions[i]) == 0) return add_run(reader, name, run, passes, why);
    }
    return wr_fail(why, "\"direction\" must be forward, reverse, pingpong or pingpong_reverse");
}

typedef struct {
    int frame;
    WrRect bounds;
    bool has_pivot;
    WrPoint pivot; /* from the corner of the bounds */
} Slice;

/* A slice may move from frame to frame. This is where it begins. */
static bool read_slice(const cJSON *json, Slice *slice, WrError *why) {
    const cJSON *key = cJSON_GetArrayItem(member(json, "keys"), 0), *pivot = member(key, "pivot");
    *slice = (Slice){.has_pivot = pivot != NULL};
    if (!key) return true;
    if (!number_of(key, "frame", &slice->frame) || slice->frame < 0)
        return wr_fail(why, "\"frame\" must be a whole number from 0");
    if (pivot &&
        !(number_of(pivot, "x", &slice->pivot.x) && number_of(pivot, "y", &slice->pivot.y)))
        return wr_fail(why, "\"pivot\" must have whole numbers x and y");
    return read_rect(key, "bounds", &slice->bounds, why);
}

static WrPoint find_origin(const cJSON *slices) {
    Slice slice;
    for (const cJSON *json = slices ? slices->child : NULL; json; json = json->next)
        if (read_slice(json, &slice, NULL) && slice.has_pivot)
            return (WrPoint){slice.bounds.x + slice.pivot.x, slice.bounds.y + slice.pivot.y};
    return (WrPoint){0, 0};
}

/* It gets a frame of its own after the sheet's: the part of its frame that trimming has left. */
static bool add_slice(const Reader *reader, const cJSON *json, const char *name, WrFrame *own,
                      WrError *why) {
    WrSheet *sheet = reader->sheet;
    Slice slice;
    if (!read_slice(json, &slice, why)) return false;
    if (slice.frame >= sheet->frame_count || wr_sheet_find(sheet, name)) return true;
    WrFrame frame = sheet->frames[slice.frame];
    WrRect whole = slice.bounds;
    whole.x += frame.rect.x - frame.offset.x;
    whole.y += frame.rect.y - frame.offset.y;
    WrRect kept = wr_rect_overlap(whole, frame.rect);
    *own = (WrFrame){kept, {kept.x - whole.x, kept.y - whole.y}, frame.milliseconds};
    return wr_sheet_add(sheet, name, (WrSprite){sheet->image, whole, slice.pivot, 1, 1},
                        &(WrFrames){own, 1, .played = 1}, why);
}

static bool add_sprites(Reader *reader, const cJSON *frames, const cJSON *tags, const cJSON *slices,
                        WrError *why) {
    WrSheet *sheet = reader->sheet;
    reader->origin = find_origin(slices);
    for (const cJSON *tag = tags ? tags->child : NULL; tag; tag = tag->next) {
        const char *name = text_of(tag, "name");
        if (!name) return wr_fail(why, "a tag has no \"name\"");
        if (!add_tag(reader, tag, name, why))
            return wr_fail(why, "tag \"%s\": %s", name, why->message);
    }
    WrFrame *frame = &sheet->frames[sheet->frame_count];
    for (const cJSON *slice = slices ? slices->child : NULL; slice; slice = slice->next) {
        const char *name = text_of(slice, "name");
        if (!name) return wr_fail(why, "a slice has no \"name\"");
        if (!add_slice(reader, slice, name, frame++, why))
            return wr_fail(why, "slice \"%s\": %s", name, why->message);
    }
    if (!add_run(reader, "", (WrFrames){sheet->frames, sheet->frame_count}, 0, why)) return false;
    frame = sheet->frames;
    for (const cJSON *json = frames->child; json; json = json->next, frame++) {
        const char *name = cJSON_IsObject(frames) ? json->string : text_of(json, "filename");
        if (name && !add_run(reader, name, (WrFrames){frame, 1}, 0, why)) return false;
    }
    return true;
}

bool wr_sheet_read_aseprite(WrSheet *sheet, const cJSON *root, WrError *why) {
    const cJSON *frames = member(root, "frames"), *meta = member(root, "meta");
    const cJSON *tags = member(meta, "frameTags"), *slices = member(meta, "slices");
    int count = cJSON_GetArraySize(frames);
    if (count < 1 || count > WR_SHEET_LARGEST)
        return wr_fail(why, "\"frames\" must hold 1 to %d frames", WR_SHEET_LARGEST);
    if (tags && !cJSON_IsArray(tags)) return wr_fail(why, "\"frameTags\" must be an array");
    if (slices && !cJSON_IsArray(slices)) return wr_fail(why, "\"slices\" must be an array");
    if (!load_image(sheet, text_of(meta, "image"), why)) return false;

    Reader reader = {sheet, calloc((size_t)count, sizeof *reader.wholes)};
    sheet->frames =
        calloc((size_t)count + (size_t)cJSON_GetArraySize(slices), sizeof *sheet->frames);
    bool read = reader.wholes && sheet->frames ? read_frames(&reader, frames, why) &&
                                                     add_sprites(&reader, frames, tags, slices, why)
                                               : wr_fail(why, "out of memory");
    free(reader.wholes);
    return read;
}
