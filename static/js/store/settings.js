/**
 * The player's settings: a key each, so that two tabs never overwrite each other's.
 *
 * @typedef {object} Switch A setting that is on or off.
 * @property {string} label
 * @property {string} [note] A sentence under the label.
 * @property {boolean} [initial] Whether it is on until the player chooses.
 */

import { MODE } from "../facts.js";
import { ROOT, query } from "../shared/site.js";
import { read, update } from "./store.js";

const KIND = "setting:";
// By the address, since the fallback page may stand in for an embed.
const IN_EMBED = location.pathname.slice(ROOT.pathname.length).includes("embed/");

/** @param {string} name @param {boolean | string | null} value Null forgets the choice. */
export const saveSetting = (name, value) => update(KIND + name, () => value);

/** @param {string} name A game's own is `<game>:<name>`. @param {boolean} [initial] */
export function isOn(name, initial = false) {
  const held = read(KIND + name);
  return typeof held === "boolean" ? held : initial;
}

/** @param {string} game @param {Record<string, Switch>} [switches] Those that it declares. */
export const settingsOf = (game, switches = {}) =>
  Object.fromEntries(
    Object.entries(switches).map(([name, { initial }]) => [name, isOn(`${game}:${name}`, initial)]),
  );

export const showsTimer = () => isOn("timer", true);

/** @param {unknown} wish */
const asTheme = (wish) => (wish === "light" || wish === "dark" ? wish : null);

/** An embed's article decides, or else the site's owner. Null leaves it to the player. */
export const fixedTheme = () => asTheme(IN_EMBED && query.get("theme")) ?? MODE;

/** Null follows the device. static/theme_setter.js has the same rules, for the first paint. */
export const theme = () => fixedTheme() ?? asTheme(read(`${KIND}theme`));
