/* Where assets come from: folders that lie over the game's own, as mods do.
 *
 * An asset's path is looked for in those folders, and then under WrAppDesc.assets. So is the image
 * that a sprite sheet names, so a folder may replace a picture and leave its sheet alone. */
#ifndef WARREN_ASSETS_H
#define WARREN_ASSETS_H

#include <warren/scene.h>

WR_BEGIN

/* Replaces the list, of which a later folder lies over an earlier. The strings are copied. Assets
 * that were given out stay good; ask again to get them from the new folders.
 *
 * The pictures from these folders must be PNG, JPEG, GIF, BMP or TGA, and are refused before they
 * are decoded once they would pass 64 MiB together, which is 4096 by 4096 pixels. */
WR_API void wr_assets_overlay(WrApp *app, const char *const *folders, int count);

/* To check other people's files: until NULL is given, an asset that cannot be loaded is NULL and
 * fills `error`, and the app goes on. A map needs the `error` of wr_tilemap_load for that. */
WR_API void wr_assets_try(WrApp *app, WrError *error);

WR_END

#endif
