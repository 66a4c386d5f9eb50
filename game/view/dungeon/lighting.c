#include "view/dungeon/lighting.h"

#include <math.h>

/* A light's share, from the square of the distance as a part of its radius. It needs no root. */
static float falloff(float distance_squared) {
    float rest = 1 - distance_squared;
    rest = (rest + fabsf(rest)) /
           2; /* not below 0; a branch would keep the loops from being vectorised */
    return rest * rest;
}

static uint8_t level_of(float light) {
    return (uint8_t)wr_min((int)light, UINT8_MAX);
}

bool lighting_open(Lighting *lighting, WrApp *app) {
    lighting->image = wr_image_new(app, LIGHT_COLUMNS, LIGHT_ROWS);
    return lighting->image != NULL;
}

void lighting_close(Lighting *lighting) {
    wr_image_free(lighting->image);
}

void lighting_begin(Lighting *lighting, uint32_t rgb, float strength) {
    WrColor color = wr_rgb(rgb);
    for (int y = 0; y < LIGHT_ROWS; y++) {
        for (int x = 0; x < LIGHT_COLUMNS; x++) {
            lighting->red[y][x] = color.r * strength;
            lighting->green[y][x] = color.g * strength;
            lighting->blue[y][x] = color.b * strength;
        }
    }
}

void lighting_add(Lighting *lighting, const Painter *painter, Light light) {
    if (light.radius < 1 || light.strength <= 0) return;
    WrRect viewport = viewport_of(painter->options);
    WrPoint point = painter_point(painter, light.at);
    float middle_x = (float)(point.x - viewport.x) / LIGHT_CELL - 0.5F;
    float middle_y = (float)(point.y - viewport.y) / LIGHT_CELL - 0.5F;
    float reach = light.radius / LIGHT_CELL, per_cell = 1 / reach;
    int left = wr_max((int)(middle_x - reach), 0), top = wr_max((int)(middle_y - reach), 0);
    int right = wr_min((int)(middle_x + reach), LIGHT_COLUMNS - 1);
    int bottom = wr_min((int)(middle_y + reach), LIGHT_ROWS - 1);

    WrColor color = wr_rgb(light.rgb);
    for (int y = top; y <= bottom; y++) {
        float down = (y - middle_y) * per_cell;
        for (int x = left; x <= right; x++) {
            float across = (x - middle_x) * per_cell;
            float share = light.strength * falloff(across * across + down * down);
            lighting->red[y][x] += color.r * share;
            lighting->green[y][x] += color.g * share;
            lighting->blue[y][x] += color.b * share;
        }
    }
}

void lighting_draw(Lighting *lighting, const Painter *painter) {
    for (int y = 0; y < LIGHT_ROWS; y++)
        for (int x = 0; x < LIGHT_COLUMNS; x++)
            lighting->pixels[y * LIGHT_COLUMNS + x] =
                (WrColor){level_of(lighting->red[y][x]), level_of(lighting->green[y][x]),
                          level_of(lighting->blue[y][x]), 255};
    wr_image_update(lighting->image, lighting->pixels);
    WrRect viewport = viewport_of(painter->options);
    wr_draw_image(painter->app, lighting->image, viewport.x, viewport.y,
                  &(WrDrawStyle){.scale = LIGHT_CELL, .blend = WR_BLEND_MULTIPLY});
}
