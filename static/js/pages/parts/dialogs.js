/** The dialogs behind the header's buttons: the player's settings, and the site's languages. */

/** @import { Switch } from "../../store/settings.js" */
/** @import { InPlay } from "./header_tools.js" */
import { t } from "../../engine/core/messages.js";
import { find, findAll, html, iconButton, openDialog } from "../../shared/dom.js";
import { gameTitle } from "../../shared/site.js";
import { fixedTheme, isOn, saveSetting, theme } from "../../store/settings.js";
import { CANNOT_SAVE, canSave } from "../../store/storage.js";
import { subscribe } from "../../store/store.js";
import { updateLanguageLinks } from "./language_links.js";

/** @type {Switch} */
const TIMER = {
  label: t("Show the timer"),
  note: t("Your time is recorded either way."),
  initial: true,
};

/** Made once, since the store keeps its views for the life of the page. @type {Map<string, HTMLElement>} */
const controls = new Map();

/** @param {string} name @param {() => HTMLElement} make */
function controlFor(name, make) {
  if (!controls.has(name)) controls.set(name, make());
  return controls.get(name);
}

/** @param {string} title @param {import("../../shared/dom.js").Child[]} children */
function openSheet(title, ...children) {
  const close = iconButton(t("Close"), () => dialog.close(), "close");
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    { class: "sheet", "aria-label": title },
    html("div", { class: "sheet-head" }, html("h2", {}, title), close),
    ...children,
  );
  return dialog;
}

/** @param {InPlay} [inPlay] */
export function showSettings(inPlay) {
  const own = Object.entries(inPlay?.switches ?? {}).map(([name, declared]) =>
    controlFor(`${inPlay?.game}:${name}`, () => switchRow(`${inPlay?.game}:${name}`, declared)),
  );
  const dialog = openSheet(
    t("Settings"),
    !fixedTheme() && controlFor("theme", themeChoice),
    controlFor("timer", () => switchRow("timer", TIMER)),
    inPlay &&
      own.length > 0 &&
      html(
        "h3",
        { class: `game-${inPlay.game}` },
        html("span", { class: "face" }),
        gameTitle(inPlay.game),
      ),
    ...own,
    !canSave() && html("p", { class: "aside" }, CANNOT_SAVE),
  );
  inPlay?.onToggle(true);
  dialog.addEventListener("close", () => inPlay?.onToggle(false));
}

/** @param {string} name @param {Switch} declared */
function switchRow(name, { label, note, initial }) {
  const input = html("input", { type: "checkbox", role: "switch" });
  input.onchange = () => saveSetting(name, input.checked);
  subscribe(() => (input.checked = isOn(name, initial)));
  const words = html("span", {}, label, " ", note && html("small", {}, note));
  return html("label", { class: "switch" }, words, input);
}

function themeChoice() {
  const choices = {
    "": t("appearance::Automatic"),
    light: t("appearance::Light"),
    dark: t("appearance::Dark"),
  };
  const labels = Object.entries(choices).map(([value, label]) => {
    const input = html("input", { type: "radio", name: "theme", value });
    input.onchange = () => saveSetting("theme", value || null);
    subscribe(() => (input.checked = value === (theme() ?? "")));
    return html("label", {}, input, label);
  });
  const legend = html("legend", {}, t("Appearance"));
  return html("fieldset", {}, legend, html("div", { class: "segments" }, ...labels));
}

/** Every release's footer lists them, so this is a copy of that list. */
export function showLanguages() {
  const links = findAll("a", find(".languages")).map((link) => link.cloneNode(true));
  updateLanguageLinks(openSheet(t("Language"), html("div", { class: "languages" }, ...links)));
}
