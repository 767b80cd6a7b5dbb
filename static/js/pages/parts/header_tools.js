/** The header's buttons for the language and the settings. The script adds them, so old pages have them too. */

/** @import { Switch } from "../../store/settings.js" */
import { t } from "../../engine/core/messages.js";
import { findIfAny, html, iconButton } from "../../shared/dom.js";
import { UNREACHABLE, loadLaterBundle } from "../../shared/site.js";
import { loadStyles } from "../../shared/styles.js";
import { theme } from "../../store/settings.js";
import { render } from "../../store/store.js";
import { showErrorBanner } from "./error_banner.js";

/**
 * @typedef {object} InPlay The game on this page.
 * @property {string} game
 * @property {Record<string, Switch>} switches
 * @property {(isOpen: boolean) => void} onToggle
 */

/** @type {InPlay | undefined} */
let inPlay;

/** Adds a game's own settings to the dialog. @param {InPlay} game */
export const offerSettingsOf = (game) => (inPlay = game);

/** @param {(dialogs: typeof import("./dialogs.js")) => void} open */
const whenLoaded = (open) => () =>
  Promise.all([loadLaterBundle(), loadStyles("dialogs.css")]).then(
    ([{ dialogs }]) => document.querySelector("dialog:modal") || open(dialogs),
    () => showErrorBanner(UNREACHABLE),
  );

export const settingsButton = () =>
  iconButton(
    t("Settings"),
    whenLoaded((dialogs) => dialogs.showSettings(inPlay)),
    "settings",
  );

export function addHeaderTools() {
  const chooseLanguage = whenLoaded((dialogs) => dialogs.showLanguages());
  const language = findIfAny(".languages") && iconButton(t("Language"), chooseLanguage, "globe");
  findIfAny(".masthead")?.append(
    html("div", { class: "header-tools" }, language, settingsButton()),
  );
}

/** Keeps the root's `data-theme`, which the styles obey, in step with the setting. */
export function followTheme() {
  const { dataset } = document.documentElement;
  // A project's own template may have set the attribute, for styles of its own.
  let isOurs = false;
  render(theme, (chosen) => {
    if (chosen) dataset.theme = chosen;
    else if (isOurs) delete dataset.theme;
    isOurs = Boolean(chosen);
  });
}
