/**
 * The site's addresses, and its catalogue: `site.json`.
 *
 * @typedef {{title: string, tagline: string, rules: string[]}} About
 *
 * @typedef {Listing & import("../engine/schedule.js").Choices} Catalogue `site.json`
 *
 * @typedef {object} Listing
 * @property {string} title
 * @property {string | null} base_url
 * @property {Record<string, About>} about
 * @property {Record<string, string>} [former_slugs] The game that each once stood for.
 * @property {string[]} months
 * @property {[string, string][]} days Unbroken runs of published days.
 */

import { LANGUAGE, t } from "../engine/core/messages.js";
import { GAMES, SLUGS } from "../facts.js";

// This file is at assets/<hash>/js/shared/, so no page needs to say where the root is.
export const ROOT = new URL("../../../../", import.meta.url);
// Where this language's pages are. Boards, pictures and results belong to the root.
export const HOME = new URL(LANGUAGE.home, ROOT);

// A connection may hang without ever failing.
const TIMEOUT_MS = 15_000;

export const UNREACHABLE = t("The site could not be reached. Check the connection and reload.");

export const query = new URLSearchParams(location.search);

export const isEmbed = () => document.body.dataset.page === "embed";

export const isInForeignFrame = () => self !== top && !frameElement;

/** Designers add `?preview` to see the days to come. */
export const previewing = query.has("preview");

/** @param {string} path Under the language's home. @returns {string} With `?preview` carried along. */
export const pageUrl = (path) => new URL(path + (previewing ? "?preview" : ""), HOME).href;

/** A game's name as visitors see it. @param {string} game */
export const gameTitle = (game) => LANGUAGE.names[game] ?? GAMES[game]?.title ?? game;

/** A game's name in addresses. @param {string} game */
export const slugOf = (game) => SLUGS[game] ?? game;

/** A daily board's page, for `pageUrl`. @param {string} day @param {string} game */
export const boardPath = (day, game) => `${day}/${slugOf(game)}/`;

/** @param {string} path @returns {Promise<any>} */
export async function fetchJson(path, timeout = TIMEOUT_MS) {
  const signal = AbortSignal.timeout(timeout);
  const reply = await fetch(new URL(path, ROOT), { cache: "no-cache", signal });
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}`);
  return reply.json();
}

/** @type {Promise<Catalogue> | undefined} */
let loading;

/** A failure is not remembered, so the next call tries again. @returns {Promise<Catalogue>} */
export const catalogue = () =>
  (loading ??= fetchJson("site.json").then(
    (site) => ({ ...site, ...LANGUAGE.site }),
    (error) => {
      loading = undefined;
      throw error;
    },
  ));

/** An old day may have a game that the site has since dropped. @param {Pick<Catalogue, "about">} site @param {string} game */
export const aboutGame = (site, game) =>
  site.about[game] ?? { title: gameTitle(game), tagline: "" };

/** @param {Pick<Catalogue, "days">} site @param {string} day */
export const isPublished = (site, day) =>
  site.days.some(([first, last]) => first <= day && day <= last);

let laterFailures = 0;

/**
 * The address is computed, so that the bundler leaves the import alone. A browser never retries
 * an import that failed, so each new attempt adds a different fragment.
 * @returns {Promise<typeof import("../later.js")>}
 */
export function loadLaterBundle() {
  const address = new URL(
    `../later.js${laterFailures ? `#${laterFailures}` : ""}`,
    import.meta.url,
  );
  return import(address.href).catch((error) => {
    laterFailures++;
    throw error;
  });
}
