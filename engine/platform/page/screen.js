// Full screen, the browser's own keys, and whether the picture can come from a GPU.

import { element } from "./panel.js";

const IDLE_MS = 2500;

/** Left to the browser, with Control or Command: reload, address, tab, paste and zoom. */
const BROWSER_KEYS = ["r", "l", "t", "v", "+", "=", "-", "0"];

let fullscreenWanted = false;

/** The whole document, and not the canvas, so that the touch controls come along. */
function applyFullscreen() {
  if (fullscreenWanted === !!document.fullscreenElement || !document.fullscreenEnabled) return;
  const change = fullscreenWanted
    ? document.documentElement.requestFullscreen()
    : document.exitFullscreen();
  change.catch(() => {}); // it needs an input, and the next one asks again
}

/** @param {boolean} wanted */
export function setFullscreen(wanted) {
  fullscreenWanted = wanted;
  if (!wanted || Reflect.get(navigator, "userActivation")?.isActive !== false) applyFullscreen();
}

/** @param {(fullscreen: boolean) => void} changed */
export function watchFullscreen(changed) {
  document.addEventListener("fullscreenchange", () => {
    fullscreenWanted = !!document.fullscreenElement;
    changed(fullscreenWanted);
  });
  for (const type of ["keyup", "pointerup"]) addEventListener(type, applyFullscreen, true);

  const button = element("fullscreen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () => {
    setFullscreen(!document.fullscreenElement);
    element("canvas").focus();
  };
  let timer = 0;
  const wake = () => {
    button.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => button.classList.add("idle"), IDLE_MS);
  };
  for (const type of ["pointermove", "pointerdown"]) addEventListener(type, wake, true);
  wake();
}

/** SDL takes every key from the browser, which is what keeps the page from scrolling. */
export function shareKeys() {
  addEventListener("keydown", (event) => {
    const command = (event.ctrlKey || event.metaKey) && BROWSER_KEYS.includes(event.key.toLowerCase());
    if (command || event.key === "F5" || event.key === "F11") event.stopImmediatePropagation();
  }, true);

  // SDL cannot read the clipboard here, so what is pasted is typed.
  addEventListener("paste", (event) => {
    const text = /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text") ?? "";
    for (const letter of text.trim().split(/[\r\n]/)[0].slice(0, 100))
      dispatchEvent(new KeyboardEvent("keypress", { charCode: letter.codePointAt(0) }));
  });

  // In a frame, as on itch.io, a click that SDL takes would not bring the keys.
  addEventListener("pointerdown", () => focus(), true);
  for (const id of ["canvas", "controls"]) element(id).oncontextmenu = () => false;
}

/** WebGL that is emulated is slower than the engine's own software renderer. */
export function hasGpu() {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
  return !!gl && !/SwiftShader|llvmpipe|softpipe|Software|Basic Render/.test(name);
}
