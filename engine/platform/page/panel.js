// What the page itself has to say. All of it goes in as text, never as HTML.

const NOTICE_MS = 10000;
let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

/** The links to other pages stay until the first input. */
export function hidePanel() {
  element("panel").hidden = true;
  const hideLinks = () => (element("links").hidden = true);
  addEventListener("keydown", hideLinks, true);
  for (const id of ["canvas", "controls"]) element(id).addEventListener("pointerdown", hideLinks);
}

/**
 * Covers the game.
 * @param {string} text
 * @param {() => void} [again] what the button does, if there is to be one
 */
export function showMessage(text, again) {
  element("panel").hidden = false;
  element("progress").hidden = true;
  element("message").textContent = text;
  element("again").hidden = !again;
  element("again").onclick = again ?? null;
  element("again").focus();
}

/**
 * Lies over the game for a while.
 * @param {string} text
 */
export function showNotice(text) {
  const notice = element("notice");
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}
