/* Off the web, there is no page to ask. */
#include "platform/page.h"

bool wr_on_page(void) {
    return false;
}

bool wr_page_download(const char *path) {
    (void)path;
    return false;
}

void wr_page_copy_link(const char *const *options, int count) {
    (void)options, (void)count;
}

void wr_page_on_reload(const char *const *options, int count) {
    (void)options, (void)count;
}

bool wr_page_next_event(WrPageEvent *event) {
    (void)event;
    return false;
}

void wr_page_wait(void) {
}

void wr_page_show_controls(const char *lines) {
    (void)lines;
}

void wr_page_set_fullscreen(bool fullscreen) {
    (void)fullscreen;
}
