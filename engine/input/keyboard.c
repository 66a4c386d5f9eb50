/* Events of the keyboard and mouse: keys as controls, typed text, and the loss of the focus. */
#include "input/input.h"

#include "core/utf8.h"

#include <string.h>

static void type(WrInput *input, const char *text) {
    size_t used = strlen(input->news.typed);
    wr_utf8_copy(input->news.typed + used, WR_TYPED_SIZE - used, text);
    input->device = WR_KEYBOARD;
}

/* Takes the first line that has anything on it. */
static void paste(WrInput *input) {
    char *text = SDL_GetClipboardText();
    if (!text) return;
    char *line = text + strspn(text, "\r\n");
    line[strcspn(line, "\r\n\b")] = '\0';
    type(input, line);
    SDL_free(text);
}

/* Returns whether the key belongs to the text field. Its letter comes later, as SDL_TEXTINPUT. */
static bool edit(WrInput *input, SDL_Keysym key) {
    bool command = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    bool v = key.sym == SDLK_v || (key.sym > 0x7f && key.scancode == SDL_SCANCODE_V);
    if ((command && v) || (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT))) {
        paste(input);
        return true;
    }
    if (key.sym == SDLK_BACKSPACE) {
        type(input, "\b");
        return true;
    }
    bool by_place = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_0;
    bool on_keypad = key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD;
    return by_place || on_keypad || (key.sym >= ' ' && !(key.sym & SDLK_SCANCODE_MASK));
}

static void key_event(WrInput *input, const SDL_KeyboardEvent *event) {
    WrControl key = (WrControl)event->keysym.scancode;
    if (key <= 0 || key >= WR_MOUSE_LEFT) return;
    if (event->type == SDL_KEYUP) {
        wr_input_move(input, key, 0);
        return;
    }
    if (input->typing && edit(input, event->keysym)) return;
    bool switching_windows = key == SDL_SCANCODE_TAB && (event->keysym.mod & (KMOD_ALT | KMOD_GUI));
    if (!event->repeat && !switching_windows) wr_input_move(input, key, WR_FIX_ONE);
}

/* Another window will get the releases. */
static void lose_focus(WrInput *input) {
    for (WrControl key = 1; key < WR_FIRST_BUTTON; key++) wr_input_move(input, key, 0);
    input->news.interrupted = true;
}

static void point(WrInput *input, WrViewport viewport, int x, int y) {
    input->mouse.at = wr_viewport_to_canvas(viewport, (WrPoint){x, y});
}

static void click(WrInput *input, WrViewport viewport, const SDL_MouseButtonEvent *event) {
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_X2) return;
    point(input, viewport, event->x, event->y);
    WrControl button = WR_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT;
    wr_input_move(input, button, 0); /* every press counts, even if a release was lost */
    if (event->type == SDL_MOUSEBUTTONDOWN) wr_input_move(input, button, WR_FIX_ONE);
}

void wr_keyboard_event(WrInput *input, const SDL_Event *event, WrViewport viewport) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: key_event(input, &event->key); break;
    case SDL_TEXTINPUT:
        if (input->typing) type(input, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        point(input, viewport, event->motion.x, event->motion.y);

        /* A window that opens under a resting pointer reports a motion of nothing. */
        input->mouse.moved |= event->motion.xrel != 0 || event->motion.yrel != 0;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: click(input, viewport, &event->button); break;
    case SDL_MOUSEWHEEL: input->mouse.wheel += event->wheel.y; break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_focus(input);
        break;
    default: break;
    }
}

const char *wr_keyboard_typed(WrApp *app) {
    wr_app_input(app)->typing_wanted = true;
    return wr_app_input(app)->news.typed;
}

void wr_keyboard_update_typing(WrInput *input) {
    if (input->typing_wanted && !input->typing) SDL_StartTextInput();
    if (!input->typing_wanted && input->typing) SDL_StopTextInput();
    input->typing = input->typing_wanted;
    input->typing_wanted = false;
}
