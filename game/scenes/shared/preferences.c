#include "scenes/shared/preferences.h"

#include <warren/audio.h>

void preferences_start(Preferences *preferences, WrApp *app) {
    const Settings *settings = &preferences->settings;
    settings_bind(settings, app);
    wr_audio_set_volume(app, WR_VOLUME_MASTER, (float)settings->master_volume / 100);
    wr_audio_set_volume(app, WR_VOLUME_EFFECTS, (float)settings->effects_volume / 100);
    wr_audio_set_volume(app, WR_VOLUME_MUSIC, (float)settings->music_volume / 100);
    preferences->view = (ViewOptions){
        .shake = settings->shake,
        .flashes = settings->flashes,
        .rumble = settings->rumble && !preferences->hands_off,
        .hud = true,
        .teach = true,
    };
}

void preferences_change(Preferences *preferences, WrApp *app, Store *store,
                        const Settings *changed) {
    Settings before = preferences->settings;
    preferences->settings = *changed;
    settings_save(store, &before, changed);
    if (changed->fullscreen != wr_app_fullscreen(app))
        wr_app_set_fullscreen(app, changed->fullscreen);
    if (changed->window_scale != before.window_scale) wr_app_set_scale(app, changed->window_scale);
    preferences_start(preferences, app);
}

void preferences_follow_window(Preferences *preferences, const WrApp *app, Store *store) {
    if (preferences->settings.fullscreen == wr_app_fullscreen(app)) return;
    Settings before = preferences->settings;
    preferences->settings.fullscreen = !before.fullscreen;
    settings_save(store, &before, &preferences->settings);
}
