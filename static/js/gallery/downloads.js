/** A board's downloads: its picture, and its card in any shape, size and format. */

/** @import { Catalogue } from "../shared/site.js" */
/** @import { Item } from "./filters.js" */
import { t } from "../engine/core/messages.js";
import { GAMES } from "../facts.js";
import { button, download, html } from "../shared/dom.js";
import { slugOf } from "../shared/site.js";
import { assembleCard } from "./cards.js";
import { cardUrl, pictureUrl, playUrl } from "./filters.js";

const PNG_WIDTH = 2400;
// As `board --size` allows.
const [MIN_WIDTH, MAX_WIDTH] = [64, 8000];
export const SHAPES = {
  wide: t("card shape::Wide"),
  square: t("card shape::Square"),
  portrait: t("card shape::Portrait"),
  story: t("card shape::Story"),
};
export const NOT_DRAWN = t("That picture could not be drawn. Check the connection and try again.");

export const formatField = () =>
  html(
    "select",
    {},
    html("option", { value: "png" }, t("Pixels (PNG)")),
    html("option", { value: "svg" }, t("Vectors (SVG)")),
  );

/** How the names of a board's files begin. @param {Item} item */
export const fileStem = ({ game, day }) => `${slugOf(game)}-${day}`;

/** It keeps the chosen format and width from one board to the next. */
export class Downloads {
  #format = formatField();
  #width = html("input", {
    type: "number",
    min: MIN_WIDTH,
    max: MAX_WIDTH,
    placeholder: t("card width::Standard"),
  });
  #problem = html("p", { class: "problem", role: "alert", hidden: true }, NOT_DRAWN);

  /** @param {Catalogue} site @param {Item} item */
  of(site, item) {
    const name = fileStem(item);
    /** @param {string} label @param {string} href @param {string | null} file */
    const link = (label, href, file) => html("a", { class: "button", href, download: file }, label);
    this.#problem.hidden = true;
    const pictures = html(
      "p",
      { class: "buttons" },
      link("SVG", pictureUrl(item), `${name}.svg`),
      button("PNG", () => this.#save(`${name}.png`, rasterize(pictureUrl(item)))),
      link(t("Card"), cardUrl(item), `${name}-card.png`),
      link(t("Play it"), playUrl(item), null),
    );
    // A game whose package has left the site has no colours to make a card in.
    const cards = item.game in GAMES ? [this.#cards(site, item, name)] : [];
    return [pictures, ...cards, this.#problem];
  }

  /** @param {Catalogue} site @param {Item} item @param {string} name */
  #cards(site, item, name) {
    /** @param {string} shape */
    const save = (shape) => {
      if (!this.#width.reportValidity()) return;
      const file = { format: this.#format.value, width: this.#width.valueAsNumber || undefined };
      this.#save(`${name}-${shape}.${file.format}`, assembleCard(site, item, shape, file));
    };
    const shapes = Object.entries(SHAPES).map(([shape, label]) => button(label, () => save(shape)));
    return html(
      "section",
      {},
      html("h3", {}, t("Cards to post")),
      html(
        "p",
        { class: "fields" },
        html("label", {}, t("file::Format"), this.#format),
        html("label", {}, t("Width in pixels"), this.#width),
        html("span", { class: "buttons" }, ...shapes),
      ),
    );
  }

  /** @param {string} file @param {Promise<Blob>} drawing */
  async #save(file, drawing) {
    this.#problem.hidden = true;
    try {
      download(file, await drawing);
    } catch {
      this.#problem.hidden = false;
    }
  }
}

/** Turns an SVG into a PNG on the device, so that the site need not publish one. @param {string} src @returns {Promise<Blob>} */
export async function rasterize(src) {
  const image = html("img", { src });
  await image.decode();
  const height = Math.round((PNG_WIDTH * image.naturalHeight) / image.naturalWidth);
  const canvas = new OffscreenCanvas(PNG_WIDTH, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, PNG_WIDTH, height);
  return canvas.convertToBlob();
}
