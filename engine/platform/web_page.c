/* The way from C to the page's scripts, which are in page/. Module.host is page/host.js's. */
#include "platform/page.h"
#include "platform/platform.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(void, wr_js_wait, (void), {
    Asyncify.handleSleep((wake) => Module.host.wait(wake));
    if (!Module.ended) Module.ended = Asyncify.whenDone(); /* with what main returns */
})
EM_JS(int, wr_js_next_event, (int *action, int *value, char *path, int size), {
    const event = Module.host.nextEvent();
    if (!event) return 0;
    HEAP32[action >> 2] = event.action || 0;
    HEAP32[value >> 2] = event.value || 0;
    stringToUTF8(event.path || "", path, size);
    return event.kind;
})
EM_JS(void, wr_js_add_option, (const char *text), { Module.host.addOption(UTF8ToString(text)); })
EM_JS(void, wr_js_copy_link, (void), { Module.host.copyLink(); })
EM_JS(void, wr_js_on_reload, (void), { Module.host.onReload(); })
EM_JS(int, wr_js_download, (const char *path), { return Module.host.download(UTF8ToString(path)); })
EM_JS(void, wr_js_show_controls, (const char *lines), { Module.host.show(UTF8ToString(lines)); })
EM_JS(void, wr_js_set_fullscreen, (int wanted), { Module.host.setFullscreen(!!wanted); })
EM_JS(int, wr_js_has_gpu, (void), { return Module.host.hasGpu(); })
/* clang-format on */

bool wr_on_page(void) {
    return true;
}

bool wr_page_download(const char *path) {
    return wr_js_download(path);
}

void wr_page_copy_link(const char *const *options, int count) {
    for (int i = 0; i < count; i++) wr_js_add_option(options[i]);
    wr_js_copy_link();
}

void wr_page_on_reload(const char *const *options, int count) {
    for (int i = 0; i < count; i++) wr_js_add_option(options[i]);
    wr_js_on_reload();
}

bool wr_page_next_event(WrPageEvent *event) {
    event->kind = (WrPageEventKind)wr_js_next_event(&event->action, &event->value, event->path,
                                                    sizeof event->path);
    return event->kind != WR_PAGE_NOTHING;
}

void wr_page_wait(void) {
    wr_js_wait();
}

void wr_page_show_controls(const char *lines) {
    wr_js_show_controls(lines);
}

void wr_page_set_fullscreen(bool fullscreen) {
    wr_js_set_fullscreen(fullscreen);
}

bool wr_platform_guard_display(void (*work)(void *user), void *user) {
    work(user);
    return true;
}

const char *wr_platform_video_drivers(void) {
    return NULL;
}

bool wr_platform_gpu_possible(void) {
    return wr_js_has_gpu();
}
