/** Starts whichever kind of page this is. Pages of any age load this, through `app.js`. */

import { startWorker } from "./device/compute.js";
import { t } from "./engine/core/messages.js";
import { dayboard } from "./owner_api.js";
import * as board from "./pages/board.js";
import { addHeaderTools, followTheme } from "./pages/parts/header_tools.js";
import { updateLanguageLinks } from "./pages/parts/language_links.js";
import { showErrorBanner } from "./pages/parts/error_banner.js";
import { ROOT, catalogue, isEmbed, loadLaterBundle } from "./shared/site.js";
import { connectStore } from "./store/store.js";

/** For pages that nearly always compute a board: fetches the engine in parallel with the router. */
async function loadRouterAndEngine() {
  startWorker();
  return (await loadLaterBundle()).router;
}

/** @type {Record<string, () => Promise<{start: () => unknown}>>} */
const PAGES = {
  board: async () => board,
  play: loadRouterAndEngine,
  missing: loadRouterAndEngine,
  today: async () => (await loadLaterBundle()).router,
  embed: async () => (await loadLaterBundle()).router,
  home: async () => (await loadLaterBundle()).home,
  day: async () => (await loadLaterBundle()).day,
  month: async () => (await loadLaterBundle()).calendar,
  archive: async () => (await loadLaterBundle()).archive,
  gallery: async () => (await loadLaterBundle()).gallery,
};

async function main() {
  connectStore();
  followTheme();
  addHeaderTools();
  updateLanguageLinks();
  // Every page but a board's needs `site.json`, so it is fetched in parallel with the page's script.
  if (document.body.dataset.page !== "board") catalogue().catch(() => null);
  try {
    await (await PAGES[document.body.dataset.page ?? ""]?.())?.start();
    // The service worker's mark. With the "!", no link to an owner's heading can be taken for it.
    if (location.hash === "#!offline") (await loadLaterBundle()).fromDevice.explainOtherLanguage();
  } catch (error) {
    showErrorBanner(t("Part of this page could not be loaded. Check the connection and reload."));
    console.error(error);
  } finally {
    document.body.dataset.ready = "";
  }
  // Someone who reads an article with an embed should not download the whole app for offline use.
  if (isEmbed()) return;
  // Last, so that caching the app never competes with showing the page.
  try {
    await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  } catch {
    // Without a secure origin and storage there is no worker, and the site needs the network.
  }
}

Object.assign(self, { dayboard });
const started = main();
navigator.serviceWorker?.addEventListener("message", async ({ data }) => {
  await started;
  (await loadLaterBundle()).fromDevice.reloadIfReplaced(data.catalogue);
});
