#include "scenes/shared/preferences.h"

#include <warren/audio.h>

void preferences_start(Preferences *preferences, WrApp *app) {
    const Settings *settings = &preferences->settings;
    preferences->window_scale = settings->window_scale;
    settings_bind(settings, app);
    wr_audio_set_volume(app, WR_VOLUME_MASTER, (float)settings->master_volume / 100);
    wr_audio_set_volume(app, WR_VOLUME_EFFECTS, (float)settings->effects_volume / 100);
    wr_audio_set_volume(app, WR_VOLUME_MUSIC, (float)settings->music_volume / 100);
    preferences->view = (ViewOptions){
        .content = preferences->view.content,
        .shake = settings->shake,
        .flashes = settings->flashes,
        .rumble = settings->rumble && !preferences->hands_off,
        .high_contrast = settings->high_contrast,
        .hud = true,
        .teach = true,
    };
}

void preferences_changed(Preferences *preferences, WrApp *app) {
    const Settings *settings = &preferences->settings;
    wr_settings_save(settings->file);
    if (settings->fullscreen != wr_app_fullscreen(app))
        wr_app_set_fullscreen(app, settings->fullscreen);
    if (settings->window_scale != preferences->window_scale)
        wr_app_set_scale(app, settings->window_scale);
    wr_app_set_scaling(app, (WrScaling)settings->scaling);
    preferences_start(preferences, app);
}

void preferences_follow_window(Preferences *preferences, const WrApp *app) {
    Settings *settings = &preferences->settings;
    if (settings->fullscreen == wr_app_fullscreen(app)) return;
    settings->fullscreen = !settings->fullscreen;
    wr_settings_save(settings->file);
}
