/** Downloads a shortlist as one archive, in the shapes that the designer ticks. */

/** @import { Catalogue } from "../shared/site.js" */
/** @import { Item } from "./filters.js" */
import { t } from "../engine/core/messages.js";
import { GAMES } from "../facts.js";
import { button, download, findAll, html, openDialog, setText } from "../shared/dom.js";
import { read, update } from "../store/store.js";
import { assembleCard, fetchOrThrow } from "./cards.js";
import { NOT_DRAWN, SHAPES, fileStem, formatField, rasterize } from "./downloads.js";
import { itemsNamed, pictureUrl } from "./filters.js";
import { zipArchive } from "./zip_archive.js";

const BOARD = "board";
const KEY = "archive-choices";

/** @param {Catalogue} site @param {string[]} names */
export function openArchiveDialog(site, names) {
  const held = read(KEY);
  const ticked = Array.isArray(held?.shapes) ? held.shapes : [BOARD, "square"];
  const format = formatField();
  if (held?.format === "svg") format.value = "svg";
  const boxes = Object.entries({ [BOARD]: t("The board alone"), ...SHAPES }).map(([value, label]) =>
    html(
      "label",
      {},
      html("input", { type: "checkbox", value, checked: ticked.includes(value) }),
      label,
    ),
  );
  const message = html("p", { class: "aside", role: "status" });
  const chosen = () =>
    findAll(":checked[type=checkbox]", dialog).map((box) => `${box.getAttribute("value")}`);
  let isBusy = false;

  async function save() {
    const shapes = chosen();
    update(KEY, () => ({ shapes, format: format.value }));
    const items = await itemsNamed(site, names);
    /** @type {[string, Blob][]} */
    const files = [];
    const kind = format.value;
    for (const [place, item] of items.entries()) {
      setText(
        message,
        t("Drawing board {number} of {total}…", { number: place + 1, total: items.length }),
      );
      // A game whose package has left the site has no colours to make a card in.
      for (const shape of shapes.filter((each) => each === BOARD || item.game in GAMES)) {
        const name = `${fileStem(item)}${shape === BOARD ? "" : `-${shape}`}.${kind}`;
        files.push([name, await draw(site, item, shape, kind)]);
        if (!dialog.open) return;
      }
    }
    if (files.length) download("shortlist.zip", await zipArchive(files));
    if (items.length === names.length) dialog.close();
    else setText(message, missingNote(names.length - items.length));
  }

  const start = button(t("Download"), async () => {
    if (isBusy) return;
    isBusy = true;
    await save().catch(() => setText(message, NOT_DRAWN));
    isBusy = false;
  });
  start.className = "primary";
  const dialog = openDialog(
    { class: "archiving", "aria-labelledby": "archive-title" },
    html(
      "h2",
      { id: "archive-title" },
      t("Download {count, plural, one {# board} other {# boards}}", { count: names.length }),
    ),
    html("fieldset", {}, html("legend", {}, t("Shapes")), ...boxes),
    html("p", { class: "fields" }, html("label", {}, t("file::Format"), format)),
    html(
      "p",
      { class: "buttons" },
      start,
      button(t("Close"), () => dialog.close()),
    ),
    message,
  );
  dialog.onchange = () => (start.disabled = !chosen().length);
}

/** @param {number} count */
export const missingNote = (count) =>
  t(
    "{count, plural, one {# board of the shortlist is} other {# boards of the shortlist are}} not on this site.",
    { count },
  );

/** @param {Catalogue} site @param {Item} item @param {string} shape @param {string} format */
async function draw(site, item, shape, format) {
  if (shape !== BOARD) return assembleCard(site, item, shape, { format });
  const picture = pictureUrl(item);
  return format === "png" ? rasterize(picture) : (await fetchOrThrow(picture)).blob();
}
