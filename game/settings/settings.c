#include "settings/settings.h"

#include <stdio.h>
#include <warren/file.h>

bool settings_open(Settings *settings, WrStorage *storage) {
    static const char *const renderers[] = {"Auto", "GPU", "Software", NULL}; /* as WrRenderer */
    static const char *const scalings[] = {"Whole", "Fit", NULL};             /* as WrScaling */
    *settings = (Settings){
        .scaling = WR_SCALING_FIT,
        .dead_zone = 20,
        .master_volume = 100,
        .effects_volume = 100,
        .music_volume = 70,
        .shake = true,
        .flashes = true,
        .rumble = true,
        .game_speed = 100,
    };
    const WrSetting table[] = {
        {"display", "fullscreen", WR_SETTING_SWITCH, &settings->fullscreen},
        {"display", "scaling", WR_SETTING_CHOICE, &settings->scaling, .choices = scalings},
        {"display", "window_scale", WR_SETTING_SCALE, &settings->window_scale, .high = 8},
        {"display", "renderer", WR_SETTING_CHOICE, &settings->renderer, .choices = renderers},
        {"sound", "master_volume", WR_SETTING_PERCENT, &settings->master_volume, .step = 10},
        {"sound", "effects_volume", WR_SETTING_PERCENT, &settings->effects_volume, .step = 10},
        {"sound", "music_volume", WR_SETTING_PERCENT, &settings->music_volume, .step = 10},
        {"comfort", "shake", WR_SETTING_SWITCH, &settings->shake},
        {"comfort", "flashes", WR_SETTING_SWITCH, &settings->flashes},
        {"comfort", "rumble", WR_SETTING_SWITCH, &settings->rumble},
        {"comfort", "high_contrast", WR_SETTING_SWITCH, &settings->high_contrast},
        {"comfort", "game_speed", WR_SETTING_PERCENT, &settings->game_speed, .low = 50, .step = 10},
        {"controls", "swap_hands", WR_SETTING_SWITCH, &settings->swap_hands},
        {"controls", "dead_zone", WR_SETTING_PERCENT, &settings->dead_zone, .high = 90, .step = 5},
        {"controls", "aim_assist", WR_SETTING_SWITCH, &settings->aim_assist},
        {"controls", "auto_fire", WR_SETTING_SWITCH, &settings->auto_fire},
        {"mods", "enabled", WR_SETTING_TEXT, settings->mods, .high = sizeof settings->mods},
    };
    WrSettingsDesc desc = {table, WR_COUNT(table), game_actions, GAME_ACTIONS,
                           &settings->swap_hands};
    settings->file = wr_settings_open(storage, &desc);
    return settings->file != NULL;
}

void settings_close(Settings *settings) {
    wr_settings_close(settings->file);
    settings->file = NULL;
}

void settings_bind(const Settings *settings, WrApp *app) {
    wr_settings_bind(settings->file, app);
    wr_input_set_dead_zone(app, settings->dead_zone);
}

void settings_load_mappings(WrStorage *storage, WrApp *app) {
    if (!wr_storage_folder(storage)) return;
    char path[4096];
    snprintf(path, sizeof path, "%s/gamecontrollerdb.txt", wr_storage_folder(storage));
    WrError error;
    if (wr_file_info(path).exists && !wr_input_load_mappings(app, path, &error))
        wr_storage_notify(storage, "%s", error.message);
}
