// Positions in URLs, which pages and the API write alike.

/** @import { Place, Position, Rules } from "./types.js" */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Parameters */

/** @type {Rules} */
export const STANDARD = { width: 7, height: 6, connect: 4, free: false };

/** The parameters of this page. */
export const asked = new URLSearchParams(location.search);

/**
 * @param {string} path
 * @param {Parameters} [parameters] Those without a value are left out.
 */
export function url(path, parameters = {}) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return path + (given.length ? `?${query}`.replaceAll("%2C", ",").replaceAll("%3A", ":") : "");
}

/**
 * @param {Place} place
 * @returns {Parameters}
 */
export function parametersOf({ rules, pos, play }) {
  const size = `${rules.width}x${rules.height}`;
  return {
    pos,
    play: play?.join(" "),
    size: size === "7x6" ? null : size,
    connect: rules.connect === STANDARD.connect ? null : rules.connect,
    free: rules.free || null,
  };
}

/**
 * @param {string} path
 * @param {Place} place
 * @param {Parameters} [more]
 */
export function link(path, place, more = {}) {
  return url(path, { ...parametersOf(place), ...more });
}

/** The position in this page's URL, for the server to read. */
export function askedPosition() {
  const names = ["pos", "play", "size", "connect", "free", "zero-based", "turn"];
  return Object.fromEntries(names.map((name) => [name, asked.get(name)]));
}

/**
 * The position after a game's first moves.
 * @param {Position} game
 * @param {number} plies
 * @returns {Place}
 */
export function after({ rules, start, moves }, plies) {
  return { rules, pos: start, play: moves.slice(0, plies).map((move) => move.name) };
}

/**
 * Puts the page's state in the address bar, without a new entry in the history.
 * @param {string} address
 * @param {unknown} [state]
 */
export function settle(address, state = null) {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Safari refuses changes that come too fast, as when a key is held down.
  }
}
