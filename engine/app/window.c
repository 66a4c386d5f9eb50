/* Opening the window with the right renderer, and showing the canvas in it. */
#include "app/window.h"

#include "app/gpu.h"
#include "graphics/batch.h"
#include "platform/page.h"
#include "platform/platform.h"

#include <string.h>

static void measure(WrWindow *window) {
    WrViewport *viewport = &window->viewport;
    if (window->renderer) {
        SDL_SetRenderTarget(window->renderer, NULL);
        SDL_GetRendererOutputSize(window->renderer, &viewport->pixels.x, &viewport->pixels.y);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
        if (surface) viewport->pixels = (WrPoint){surface->w, surface->h};
    }
    SDL_GetWindowSize(window->handle, &viewport->points.x, &viewport->points.y);
}

static int refresh_rate(SDL_Window *handle) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle), &mode);
    return mode.refresh_rate;
}

/* The size of the window at this scale, or at the largest that the desktop has room for. */
static WrPoint size_on_desktop(WrPoint canvas, int scale, int display) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(display, &desktop) == 0)
        scale = wr_min(scale, wr_min(desktop.w / canvas.x, desktop.h / canvas.y));
    scale = wr_max(scale, 1);
    return (WrPoint){canvas.x * scale, canvas.y * scale};
}

static WrPoint first_size(WrPoint canvas, const WrAppDesc *desc) {
    WrPoint size = desc->window.size;
    if (size.x <= 0 || size.y <= 0) return size_on_desktop(canvas, desc->scale, 0);
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return size;
    return (WrPoint){wr_min(size.x, desktop.w), wr_min(size.y, desktop.h)};
}

/* A window is told its new size before it is told that it was maximised, so this looks once a
 * frame, when both have been heard. */
static void note_shape(WrWindow *window) {
    if (!window->handle || window->fullscreen) return;
    Uint32 flags = SDL_GetWindowFlags(window->handle);
    window->shape.maximized = flags & SDL_WINDOW_MAXIMIZED;
    if (!window->shape.maximized) window->shape.size = window->viewport.points;
}

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* With no display SDL falls back on drivers that show nothing, and reports success. */
static bool start_video(WrError *error) {
    const char *advice = "Run it on a desktop, or headless";
    const char *given = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    bool chosen = given && *given;
    const char *drivers = chosen ? NULL : wr_platform_video_drivers();
    if (drivers) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, drivers, SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return wr_fail(error, "no display to open a window on (%s). %s", SDL_GetError(), advice);
    bool blind = driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
    if (blind && !chosen) return wr_fail(error, "no display to open a window on. %s", advice);
    return true;
}

static void destroy(WrWindow *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    window->renderer = NULL;
    window->handle = NULL;
}

/* The window stays hidden until its renderer has proved to be the right one. */
static bool create(WrWindow *window, const WrAppDesc *desc, bool software) {
    destroy(window);
    WrPoint size = first_size(window->viewport.canvas, desc);
    window->shape = (WrWindowShape){size, desc->window.maximized};
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (desc->fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (desc->window.maximized) flags |= SDL_WINDOW_MAXIMIZED;

    /* A page sizes the window itself. There, SDL's software pictures have one pixel to a point. */
    if (wr_on_page()) flags = SDL_WINDOW_RESIZABLE | (software ? 0 : SDL_WINDOW_ALLOW_HIGHDPI);
    window->handle = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    return window->handle != NULL;
}

static bool create_gpu(WrWindow *window, const WrAppDesc *desc) {
    Uint32 flags =
        SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE;
    if (create(window, desc, false))
        window->renderer = SDL_CreateRenderer(window->handle, -1, flags);
    return window->renderer != NULL;
}

/* Left to itself, SDL presents even software pictures through OpenGL. Only some systems offer
 * another way. */
static bool create_software(WrWindow *window, const WrAppDesc *desc) {
    bool direct =
        driver_is("x11") || driver_is("windows") || driver_is("offscreen") || driver_is("dummy");
    if (direct) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return create(window, desc, true) && SDL_GetWindowSurface(window->handle);
}

static bool create_best(WrWindow *window, const WrAppDesc *desc, WrError *error) {
    if (desc->renderer == WR_RENDERER_GPU)
        return create_gpu(window, desc) ||
               wr_fail(error, "cannot start the GPU renderer: %s", SDL_GetError());
    if (desc->renderer == WR_RENDERER_AUTO && wr_platform_gpu_possible() &&
        create_gpu(window, desc) && !wr_gpu_is_emulated(window->renderer))
        return true;
    return create_software(window, desc) ||
           wr_fail(error, "cannot open a window: %s", SDL_GetError());
}

bool wr_window_open(WrWindow *window, const WrAppDesc *desc, WrError *error) {
    WrPoint canvas = {desc->width, desc->height};
    *window = (WrWindow){.viewport = {canvas, canvas, canvas, desc->scaling == WR_SCALING_FIT},
                         .fullscreen = desc->fullscreen};
    if (desc->headless) return true;

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); /* else naming a driver turns batching off */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers"); /* else sdl2-compat names Ц as W */
    if (!start_video(error) || !create_best(window, desc, error)) return false;
    SDL_ShowWindow(window->handle);
    wr_page_set_fullscreen(desc->fullscreen);
    measure(window);
    window->refresh_rate = refresh_rate(window->handle);
    return true;
}

void wr_window_close(WrWindow *window) {
    wr_screen_free(&window->screen);
    destroy(window);
}

void wr_window_event(WrWindow *window, const SDL_WindowEvent *event) {
    if (!window->handle) return;
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: window->unseen = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_FOCUS_GAINED: window->unseen = false; break;
    case SDL_WINDOWEVENT_SIZE_CHANGED: measure(window); break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        window->refresh_rate = refresh_rate(window->handle);
        break;
    default: break;
    }
}

void wr_window_set_icon(WrWindow *window, const WrImage *image) {
    if (!window->handle || !image) return;
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_ARGB8888);
    if (icon) SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void wr_window_set_fullscreen(WrWindow *window, bool fullscreen) {
    Uint32 flags = fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    wr_page_set_fullscreen(fullscreen);
    if (!window->handle || wr_on_page() || SDL_SetWindowFullscreen(window->handle, flags) == 0)
        window->fullscreen = fullscreen;
}

void wr_window_set_scale(WrWindow *window, int scale) {
    if (!window->handle || wr_on_page()) return;
    int display = wr_max(SDL_GetWindowDisplayIndex(window->handle), 0);
    WrPoint size = size_on_desktop(window->viewport.canvas, scale, display);
    if (size.x == window->viewport.points.x && size.y == window->viewport.points.y &&
        !window->fullscreen)
        return;
    int centered = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display);
    if (!window->fullscreen) SDL_RestoreWindow(window->handle);
    SDL_SetWindowSize(window->handle, size.x, size.y);
    SDL_SetWindowPosition(window->handle, centered, centered);
}

void wr_window_show(WrWindow *window, WrCanvas *canvas) {
    wr_batch_flush(canvas);
    measure(window);
    note_shape(window);
    SDL_Rect area = wr_viewport_area(window->viewport);
    if (window->renderer)
        wr_screen_show_texture(&window->screen, canvas, area);
    else
        wr_screen_show_pixels(&window->screen, canvas, SDL_GetWindowSurface(window->handle), area);
}

void wr_window_present(WrWindow *window) {
    if (window->renderer)
        SDL_RenderPresent(window->renderer);
    else
        SDL_UpdateWindowSurface(window->handle);
}
