// The sticks and buttons on the screen, as warren/touch.h asks for them.

import { element } from "./panel.js";

const DEAD_ZONE = 0.2;
const FULL_TILT = 0.7; // of the stick's radius
const KEYS_BY_RIGHT_THUMB = 3; // above a stick; the rest go to the other side
const WR_LEFT = 2;

/**
 * @typedef {(action: number, amount: number) => void} Move amounts are from 0 to 1
 * @typedef {{span: number, parts: HTMLElement[], release: () => void}} Control
 */

/**
 * @param {string} kind
 * @param {string} text
 */
function box(kind, text = "") {
  return Object.assign(document.createElement("div"), { className: kind, textContent: text });
}

/**
 * Follows the finger that lands on `part`, wherever it then goes.
 * @param {HTMLElement} part
 * @param {(event: PointerEvent) => void} hold
 * @param {() => void} release
 */
function follow(part, hold, release) {
  part.onpointerdown = (event) => {
    event.preventDefault();
    part.setPointerCapture(event.pointerId);
    hold(event);
  };
  part.onpointermove = (event) => part.hasPointerCapture(event.pointerId) && hold(event);
  part.onpointerup = part.onpointercancel = release;
  // Else the tap would end as a click on whatever has taken this control's place.
  part.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

/**
 * @param {[string, number[]][]} keys the label of each, and its actions
 * @param {Move} move
 * @returns {Control}
 */
function makeKeys(keys, move) {
  const parts = keys.map(([label]) => box("key", label));
  /** @type {(index: number, down: boolean) => void} */
  const set = (index, down) => {
    parts[index].classList.toggle("down", down);
    for (const action of keys[index][1]) move(action, Number(down));
  };
  parts.forEach((part, index) => follow(part, () => set(index, true), () => set(index, false)));
  return {
    span: keys.length,
    parts: [...parts].reverse(), // the columns grow upward
    release: () => parts.forEach((_, index) => set(index, false)),
  };
}

/**
 * @param {number} action
 * @param {string} label
 * @param {Move} move
 * @returns {Control}
 */
function makeStick(action, label, move) {
  const stick = box("stick");
  const knob = stick.appendChild(box("knob", label));
  /** @type {(x: number, y: number) => void} */
  const tilt = (x, y) => {
    knob.style.transform = `translate(${x * 60}%, ${y * 60}%)`;
    [-y, y, -x, x].forEach((amount, index) => move(action + index, Math.max(amount, 0)));
  };
  /** @param {PointerEvent} event */
  const hold = (event) => {
    const area = stick.getBoundingClientRect();
    const reach = (FULL_TILT * area.width) / 2;
    const x = (event.clientX - area.left - area.width / 2) / reach;
    const y = (event.clientY - area.top - area.height / 2) / reach;
    const length = Math.hypot(x, y);
    const scale = length < DEAD_ZONE ? 0 : 1 / Math.max(length, 1);
    tilt(x * scale, y * scale);
  };
  const release = () => tilt(0, 0);
  follow(stick, hold, release);
  return { span: 4, parts: [stick], release };
}

/**
 * @param {string} line
 * @param {Move} move
 */
function makeControl(line, move) {
  const [numbers, span, label] = line.split("\t");
  const actions = numbers.split(",").map(Number);
  const action = actions[0];
  if (span === "4") return makeStick(action, label, move);
  if (span === "1") return makeKeys([[label, actions]], move);
  // Directions are numbered in fours: up, down, left, right.
  const arrows = action % 4 === WR_LEFT ? ["◄", "►"] : ["▲", "▼"];
  return makeKeys(arrows.map((arrow, index) => [`${arrow}\n${label}`, [action + index]]), move);
}

/**
 * Buttons with one label become one, whose line lists all their actions.
 * @param {string} lines
 */
function joinTwins(lines) {
  /** @type {Map<string, string>} */
  const joined = new Map();
  for (const line of lines.split("\n").filter(Boolean)) {
    const [action, span, label] = line.split("\t");
    const kind = span === "1" ? label : line;
    joined.set(kind, joined.has(kind) ? `${action},${joined.get(kind)}` : line);
  }
  return [...joined.values()];
}

export class TouchControls {
  /**
   * By the line that asked for each.
   * @type {Map<string, Control>}
   */
  #shown = new Map();
  #lines = "";
  #move;
  #sides = [box("side"), box("side")];

  /** @param {Move} move */
  constructor(move) {
    this.#move = move;
    element("controls").append(...this.#sides);
  }

  /** @param {string} lines as wr_page_show_controls gives them */
  show(lines) {
    if (lines === this.#lines) return;
    this.#lines = lines;
    const wanted = joinTwins(lines);
    for (const [line, control] of this.#shown) {
      if (wanted.includes(line)) continue;
      control.release();
      for (const part of control.parts) part.remove();
      this.#shown.delete(line);
    }
    const controls = wanted.map((line) => this.#shown.get(line) ?? makeControl(line, this.#move));
    this.#shown = new Map(wanted.map((line, index) => [line, controls[index]]));
    this.#arrange(controls);
    element("controls").hidden = wanted.length === 0;
  }

  releaseAll() {
    for (const control of this.#shown.values()) control.release();
  }

  /** @param {Control[]} controls */
  #arrange(controls) {
    const [sticks, pairs, keys] = [4, 2, 1].map((span) => controls.filter((c) => c.span === span));
    const near = sticks.length > 0 ? KEYS_BY_RIGHT_THUMB : keys.length;
    const sides = [
      [...sticks.slice(0, 1), ...pairs.reverse(), ...keys.slice(near)],
      [...sticks.slice(1), ...keys.slice(0, near)],
    ];
    sides.forEach((side, index) => side.flatMap((c) => c.parts).forEach((part, place) => {
      // Moving an element in the document would take it from under its finger.
      part.style.order = String(place);
      if (part.parentNode !== this.#sides[index]) this.#sides[index].append(part);
    }));
  }
}
