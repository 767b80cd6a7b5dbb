/**
 * Assembles a board's card here, which saves the site several files for every board.
 * It mirrors builder/render/cards/assembly.py, from what builder/render/cards/gallery_kit.py hands over.
 *
 * @typedef {object} Layout
 * @property {[number, number]} size
 * @property {{box: Box, gap: number, style: Style}} brand
 * @property {{left: number, y: number, width: number, gap: number, align: Align, on_frame: boolean, styles: [string, Style][]}[]} columns
 * @property {{box: Box, names: string[], size: number, padding: number, gap: number, weight: number} | null} pills
 * @property {Box} icon
 * @property {Box | null} frame
 * @property {Box} panel
 * @property {number} inset
 * @property {number} radius
 * @property {Box[]} wallpaper
 *
 * @typedef {{picture: number, plate: string | null}} Badge A place in the kit's pictures, and the colour behind it.
 * @typedef {{logo: Badge, logoWidths: Record<string, number>}} Logo Its widths are by shape.
 *
 * @typedef {object} Kit `cards.json`
 * @property {Record<string, {plain: Layout, titled: Layout}>} layouts By shape.
 * @property {number} rim
 * @property {Record<string, string>} addresses By language's folder.
 * @property {Record<string, Record<string, Logo>>} logos By tag and game, for a language that has its own.
 * @property {number} roundest The largest radius that the theme allows a corner.
 * @property {boolean} wordmark Whether the logo spells the site's title.
 * @property {string} surface
 * @property {string} night
 * @property {string} onNight
 * @property {Record<string, {ground: string, ink: string, icon: Badge, motif: Badge} & Logo>} games
 * @property {string[]} pictures SVG markup.
 * @property {Record<string, Weight>} weights
 */

/** @import { Box } from "../draw/scene.js" */
/** @import { Catalogue } from "../shared/site.js" */
/** @import { Item } from "./filters.js" */
/** @import { Layer } from "./card_files.js" */
/** @import { Align, Line, Style, Weight } from "./card_text.js" */
import { LANGUAGE, t } from "../engine/core/messages.js";
import { CELL } from "../facts.js";
import { aboutGame, gameTitle } from "../shared/site.js";
import { dayTitle, joinWithDots, levelName, numberTitle } from "../shared/format.js";
import { pictureUrl } from "./filters.js";
import { cardPng, cardSvg, parseSvg } from "./card_files.js";
import { CardText, loadFonts, runsRtl } from "./card_text.js";

/** @param {string | URL} address */
export async function fetchOrThrow(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address} answered ${reply.status}`);
  return reply;
}

/** @type {Promise<Kit> | undefined} */
let loading;

/** A failure is not remembered, so the next press tries again. @returns {Promise<Kit>} */
const loadKit = () =>
  (loading ??= fetchOrThrow(new URL("../../cards.json", import.meta.url))
    .then((reply) => reply.json())
    .then(async (kit) => (await loadFonts(kit.weights), kit))
    .catch((error) => {
      loading = undefined;
      throw error;
    }));

/**
 * @param {Catalogue} site @param {Item} item @param {string} shape
 * @param {{format?: string, width?: number}} [file] "png" or "svg", and by default the shape's own width.
 * @returns {Promise<Blob>}
 */
export async function assembleCard(site, item, shape, { format = "png", width } = {}) {
  const [kit, board] = await Promise.all([
    loadKit(),
    fetchOrThrow(pictureUrl(item)).then((reply) => reply.text()),
  ]);
  const { ground, ink, icon, motif, logo, logoWidths } = {
    ...kit.games[item.game],
    ...kit.logos[LANGUAGE.tag]?.[item.game],
  };
  const layout = kit.layouts[shape][item.title || item.author ? "titled" : "plain"];
  const words = wordsOf(site, item, kit.addresses[LANGUAGE.home]);
  const card = new CardLayers(kit, layout);

  card.fill([0, 0, ...layout.size], ground, 0);
  for (const box of layout.wallpaper) card.layers.push({ box, svg: kit.pictures[motif.picture] });
  const radius = Math.min(layout.radius, kit.roundest);
  if (layout.frame) card.fill(layout.frame, kit.night, radius && radius + kit.rim);
  card.fill(layout.panel, kit.surface, radius);
  card.badge(icon, layout.icon);
  card.brand(logo, logoWidths[shape], kit.wordmark ? "" : site.title, ink);
  card.columns(words, ink);
  card.pills(words, ink, ground);
  card.board(board);

  const label = item.title || joinWithDots(words.heading, words.date);
  const assembled = { size: layout.size, layers: card.layers, weights: kit.weights, label };
  return (format === "svg" ? cardSvg : cardPng)(assembled, width ?? layout.size[0]);
}

/**
 * A card's texts, by the names that layouts use.
 * @param {Catalogue} site @param {Item} item @param {string} address @returns {Record<string, string>}
 */
function wordsOf(site, { game, day, level, title, author }, address) {
  const [name, { tagline }] = [gameTitle(game), aboutGame(site, game)];
  const facts = { date: dayTitle(day), number: numberTitle(day), level: levelName(level) };
  return {
    ...facts,
    number_and_level: joinWithDots(facts.number, facts.level),
    facts: joinWithDots(...Object.values(facts)),
    heading: name,
    tagline,
    game: title ? name : tagline,
    title: title || name,
    byline: author ? t("By {author}", { author }) : "",
    invitation: t("Can you solve it?"),
    address: address && t("Play at {address}", { address }),
  };
}

/** @param {number} pixels */
const half = (pixels) => Math.floor(pixels / 2);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {Box} box @param {number} by @returns {Box} */
const inset = ([x, y, width, height], by) => [x + by, y + by, width - 2 * by, height - 2 * by];

/** Takes places as the layout has them, and mirrors them for a right-to-left language. */
class CardLayers {
  /** @type {Layer[]} */
  layers = [];

  /** @param {Kit} kit @param {Layout} layout */
  constructor(kit, layout) {
    this.kit = kit;
    this.layout = layout;
    this.text = new CardText(kit.weights);
  }

  /** @param {Box} box @returns {Box} */
  #mirrored([left, top, width, height]) {
    return [LANGUAGE.isRtl ? this.layout.size[0] - left - width : left, top, width, height];
  }

  /** @param {Box} box @param {string} fill @param {number} radius */
  fill(box, fill, radius) {
    this.layers.push({ box: this.#mirrored(box), fill, radius });
  }

  /** @param {Badge} badge @param {Box} box */
  badge({ picture, plate }, box) {
    if (plate) this.fill(box, plate, Math.floor(box[3] / 5));
    const room = inset(this.#mirrored(box), plate ? Math.floor(box[3] / 8) : 0);
    this.layers.push({ box: room, svg: this.kit.pictures[picture] });
  }

  /** Each `y` runs through the middle of the capitals. @param {Line[]} lines @param {string} fill */
  #write(lines, fill, down = 0) {
    for (const line of lines) {
      const width = this.text.ems(line.text, line.weight) * line.size;
      const [x] = this.#mirrored([line.x, 0, Math.round(width), 0]);
      const drop = Math.round((this.kit.weights[line.weight].capHeight * line.size) / 2);
      this.layers.push({ ...line, x, y: down + line.y + drop, width, fill });
    }
  }

  /** @param {Badge} logo @param {number} logoWidth @param {string} title @param {string} ink */
  brand(logo, logoWidth, title, ink) {
    const { box, gap, style } = this.layout.brand;
    const [[left, top, room, tall], indent] = [box, logoWidth + gap];
    this.badge(logo, [left, top, logoWidth, tall]);
    const { lines, height } = this.text.set([[title, style]], left + indent, room - indent);
    this.#write(lines, ink, top + half(tall) - half(height));
  }

  /** @param {Record<string, string>} words @param {string} ink */
  columns(words, ink) {
    for (const { left, y, width, gap, align, styles, ...column } of this.layout.columns) {
      /** @type {[string, Style][]} */
      const parts = styles.map(([name, style]) => [words[name], style]);
      const { lines, height } = this.text.set(parts, left, width, align, gap);
      this.#write(lines, column.on_frame ? this.kit.onNight : ink, y - half(height));
    }
  }

  /** @param {Record<string, string>} words @param {string} fill @param {string} ink */
  pills(words, fill, ink) {
    const { pills } = this.layout;
    if (!pills) return;
    const { names, padding, gap, weight } = pills;
    const [left, top, room, height] = pills.box;
    const labels = names.map((name) => words[name]).filter(Boolean);
    const ems = labels.map((label) => this.text.ems(label, weight));
    const spaces = labels.length * (2 * padding + gap) - gap;
    const size = Math.min(pills.size, Math.floor((room - spaces) / sum(ems)));
    let start = left;
    for (const [place, text] of labels.entries()) {
      const outer = Math.round(ems[place] * size) + 2 * padding;
      this.fill([start, top, outer, height], fill, Math.min(half(height), this.kit.roundest));
      const x = start + half(outer) - (ems[place] * size) / 2;
      this.#write([{ text, x, y: top + half(height), size, weight, isRtl: runsRtl(text) }], ink);
      start += outer + gap;
    }
  }

  /** The board's own SVG, in the view that it names for cards. Cells are whole pixels. @param {string} markup */
  board(markup) {
    const picture = parseSvg(markup);
    const view = (picture.querySelector("view#card") ?? picture).getAttribute("viewBox") ?? "";
    const [left, top, width, height] = view.split(" ").map(Number);
    const box = inset(this.#mirrored(this.layout.panel), this.layout.inset);
    const [, , across, down] = box;
    const scale = Math.floor(Math.min(across / width, down / height) * CELL) / CELL;
    // The picture fills the room, so that its origin can fall on a whole pixel.
    const x = Math.floor((across - (width + 2 * left) * scale) / 2);
    const y = Math.floor((down - (height + 2 * top) * scale) / 2);
    picture.setAttribute("viewBox", [-x, -y, across, down].map((each) => each / scale).join(" "));
    this.layers.push({ box, svg: new XMLSerializer().serializeToString(picture) });
  }
}
