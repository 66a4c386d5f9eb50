// Between the address's query and a program's options: ?seed=7&fog is --seed=7 --fog.

import { USER_FOLDER } from "./storage.js";

/** What hosts and link shorteners add by themselves. */
const NOT_OURS = /^(v|fbclid|gclid|utm_.*|)$/;

/**
 * Anyone can send a link, so it may not name the folder of the player's saves.
 * @param {string} query
 * @returns {string[]} without their dashes
 */
export function readOptions(query) {
  const options = [];
  for (const [name, value] of new URLSearchParams(query)) {
    if (NOT_OURS.test(name)) continue;
    const option = value ? `${name}=${value}` : name;
    if (option.split(/[=/\0]/).includes(USER_FOLDER.slice(1)))
      throw new Error(`${name}: a link cannot name the folder of your saves`);
    options.push(option);
  }
  return options;
}

/** @param {string[]} options */
export function linkTo(options) {
  const parts = options.map((option) => encodeURIComponent(option).replace("%3D", "="));
  const link = new URL(location.pathname, location.href);
  link.search = parts.join("&").replaceAll("%2C", ",");
  return link.href;
}
