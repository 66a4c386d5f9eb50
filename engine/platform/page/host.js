// What the program asks of the page, through web_page.c and web_user.c, and what it is told.

import { hidePanel, showNotice } from "./panel.js";
import { linkTo } from "./query.js";
import { hasGpu, setFullscreen, shareKeys, watchFullscreen } from "./screen.js";
import { writeFile } from "./storage.js";
import { TouchControls } from "./touch.js";

/** As WrPageEventKind. */
const Kind = { HIDDEN: 1, CLOSED: 2, FULLSCREEN: 3, TOUCHING: 4, ACTION: 5, DROP: 6 };
const WR_FIX_ONE = 65536;

const FRAMES_PER_FLUSH = 15;
const LARGEST_DROP = 64 * 1024 * 1024;

export class Host {
  frames = 0;
  closed = false;
  hasGpu = hasGpu;
  setFullscreen = setFullscreen;

  /** @type {PageEvent[]} */
  #events = [];
  /** @type {string[]} */
  #options = [];
  /**
   * Runs the next frame.
   * @type {(() => void) | undefined}
   */
  #wake;
  #request = 0;
  #touching = false;
  #controls = new TouchControls((action, amount) =>
    this.#events.push({ kind: Kind.ACTION, action, value: Math.round(amount * WR_FIX_ONE) }));
  #program;
  #storage;

  /**
   * @param {Program} program
   * @param {import("./storage.js").Storage} storage
   */
  constructor(program, storage) {
    this.#program = program;
    this.#storage = storage;
    shareKeys();
    watchFullscreen((on) => this.#events.push({ kind: Kind.FULLSCREEN, value: Number(on) }));
    this.#watchInput();
    this.#watchTab();
    this.#watchDrops();
  }

  /** @param {() => void} wake */
  wait(wake) {
    if (this.frames++ === 0) hidePanel();
    if (this.frames % FRAMES_PER_FLUSH === 0) this.#storage.flush(this.#program.FS);
    if (this.#touching && navigator.getGamepads?.().some((pad) => pad?.buttons.some((b) => b.pressed)))
      this.#setTouching(false);
    this.#wake = wake;
    this.#request = requestAnimationFrame(() => this.#runFrame());
  }

  nextEvent() {
    return this.#events.shift();
  }

  otherTabSaves() {
    return this.#storage.otherTabSaves;
  }

  /** @param {string} lines */
  show(lines) {
    this.#controls.show(lines);
  }

  /** @param {string} option for the next copyLink or onReload */
  addOption(option) {
    this.#options.push(option);
  }

  async copyLink() {
    const link = linkTo(this.#options.splice(0));
    try {
      await navigator.clipboard.writeText(link);
      showNotice(`Copied this link:\n${link}`);
    } catch {
      showNotice(`The browser would not copy the link. Here it is:\n${link}`);
    }
  }

  /** The history's state lasts through a reload, and does not come with a link. */
  onReload() {
    const options = this.#options.splice(0);
    if (this.#storage.saves && !this.closed) history.replaceState({ options }, "");
  }

  /** @param {string} path */
  download(path) {
    try {
      const href = URL.createObjectURL(new Blob([this.#program.FS.readFile(path)]));
      Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
      return true;
    } catch {
      return false;
    }
  }

  #runFrame() {
    cancelAnimationFrame(this.#request);
    const wake = this.#wake;
    this.#wake = undefined;
    wake?.();
  }

  /** @param {number} kind an event that cannot wait for the next frame */
  #tellNow(kind) {
    this.#controls.releaseAll();
    this.#events.push({ kind });
    this.#runFrame();
    this.#storage.flush(this.#program.FS);
  }

  #watchTab() {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#tellNow(Kind.HIDDEN);
      this.#updateSound();
    });
    addEventListener("pagehide", () => {
      this.closed = true;
      this.#tellNow(Kind.CLOSED);
    });
    // Coming back to a page that the browser kept, whose program has ended.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  #updateSound() {
    const sound = this.#program.SDL2?.audioContext;
    if (sound?.state === "running" && document.hidden) sound.suspend();
    if (sound?.state === "suspended" && !document.hidden) sound.resume();
  }

  /** @param {boolean} touching */
  #setTouching(touching) {
    if (touching !== this.#touching)
      this.#events.push({ kind: Kind.TOUCHING, value: Number(touching) });
    this.#touching = touching;
  }

  #watchInput() {
    this.#setTouching(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (e) => this.#setTouching(e.pointerType === "touch"), true);
    addEventListener("keydown", () => this.#setTouching(false), true);
    // A browser lets sound start only at an input, and counts a touch only when it ends.
    for (const type of ["keydown", "pointerup"])
      addEventListener(type, () => this.#updateSound(), true);
  }

  #watchDrops() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      try {
        if (file.size > LARGEST_DROP) throw new Error("it is larger than 64 MiB");
        const path = `/tmp/${file.name.slice(-100)}`;
        writeFile(this.#program.FS, path, new Uint8Array(await file.arrayBuffer()));
        this.#events.push({ kind: Kind.DROP, path });
      } catch (error) {
        showNotice(`Cannot read ${file.name}: ${/** @type {Error} */ (error).message}`);
      }
    });
  }
}
