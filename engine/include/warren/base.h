/* What every other header needs: errors, points, rectangles and colours.
 *
 * Conventions of the whole engine:
 * - Bad input (a file, a user's text) returns false or NULL and fills a WrError, which may be NULL.
 *   A programmer's mistake asserts.
 * - In a descriptor (a ...Desc, a ...Style, a camera), zero means the default. Where a field's
 *   comment ends in a bare value, that is its default. To mean zero itself, as at the end of a
 *   fade, pass a number through wr_exact and a colour through wr_faded.
 * - Later versions keep your source compiling, but may add fields and enum values. So set fields
 *   by name, except in points, rectangles and colours. What is marked private may change.
 * - Text and paths are UTF-8. x grows to the right and y downward.
 * - Every ..._free function accepts NULL. */
#ifndef WARREN_BASE_H
#define WARREN_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WR_VERSION "1.1.0"
#define WR_VERSION_MAJOR 1
#define WR_VERSION_MINOR 1
#define WR_VERSION_PATCH 0

#ifdef __cplusplus
#define WR_BEGIN extern "C" {
#define WR_END }
#else
#define WR_BEGIN
#define WR_END
#endif

#if defined(__GNUC__) && !defined(__clang__)
#define WR_API __attribute__((visibility("default")))
#define WR_PRINTF(string, first) __attribute__((format(gnu_printf, string, first))) /* with %zu */
#elif defined(__GNUC__)
#define WR_API __attribute__((visibility("default")))
#define WR_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define WR_API
#define WR_PRINTF(string, first)
#endif

/* The number of elements of an array. */
#define WR_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

WR_BEGIN

/* Why something failed, as a sentence for the user. */
typedef struct {
    char message[512];
} WrError;

/* Fills `error` and returns false, so a function can `return wr_fail(error, ...)`. The arguments
 * may include the error's own message, to put something in front of it. */
WR_API bool wr_fail(WrError *error, const char *format, ...) WR_PRINTF(2, 3);

typedef struct {
    int x, y;
} WrPoint;

/* A position or a size in exact pixels, or a factor for each axis. */
typedef struct {
    double x, y;
} WrPair;

typedef struct {
    int x, y, w, h;
} WrRect;

/* Not premultiplied; an alpha of 255 is opaque. */
typedef struct {
    uint8_t r, g, b, a;
} WrColor;

/* The opaque colour 0xRRGGBB. */
static inline WrColor wr_rgb(uint32_t rgb) {
    WrColor color = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    return color;
}

static inline WrColor wr_rgba(uint32_t rgb, uint8_t alpha) {
    WrColor color = wr_rgb(rgb);
    color.a = alpha;
    return color;
}

/* A colour with its alpha multiplied by `opacity`, from 0 to 1. The result is never all zero, so
 * even black fades to nothing, and not to a field's default. */
static inline WrColor wr_faded(WrColor color, float opacity) {
    if (!(opacity >= 1))
        color.a = opacity > 0 ? (uint8_t)((int)((float)color.a * opacity * 2 + 1) / 2) : 0;
    if (color.a == 0) color.b |= 1;
    return color;
}

/* For a scale, a gain or any other field whose zero means its default: `value`, but for zero or
 * less a number too small to see or hear. */
static inline float wr_exact(float value) {
    return value > 0 ? value : 1e-9F;
}

static inline int wr_min(int a, int b) {
    return a < b ? a : b;
}

static inline int wr_max(int a, int b) {
    return a > b ? a : b;
}

static inline int wr_clamp(int value, int low, int high) {
    return wr_max(low, wr_min(value, high));
}

static inline bool wr_rect_contains(WrRect rect, WrPoint point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

WR_END

#endif
