/**
 * Paints an assembled card as a PNG or an SVG file of any width.
 *
 * @typedef {{box: Box, fill: string, radius: number}} Fill
 * @typedef {{box: Box, svg: string}} Picture
 * @typedef {Line & {width: number, fill: string}} Lettering Its `x` is its left edge, and `y` its baseline.
 * @typedef {Fill | Picture | Lettering} Layer
 * @typedef {{size: [number, number], layers: Layer[], weights: Record<string, Weight>, label: string}} Card
 */

/** @import { Box } from "../draw/scene.js" */
/** @import { Line, Weight } from "./card_text.js" */
import { LANGUAGE } from "../engine/core/messages.js";
import { html, svg } from "../shared/dom.js";
import { EM, faceWeight, family, fontFamily } from "./card_text.js";

/** @param {string} markup */
export const parseSvg = (markup) =>
  new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;

/** @param {Card} card @param {number} width */
const heightAt = ({ size }, width) => Math.round((width * size[1]) / size[0]);

/** @param {Card} card @param {number} width @returns {Promise<Blob>} */
export async function cardPng(card, width) {
  const canvas = html("canvas", { width, height: heightAt(card, width) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** The wallpaper repeats one picture. @type {Map<string, Promise<HTMLImageElement>>} */
  const images = new Map();
  const scale = width / card.size[0];
  context.scale(scale, canvas.height / card.size[1]);
  context.textAlign = "left";
  // Otherwise each letter is moved to a whole pixel.
  context.textRendering = "geometricPrecision";
  for (const layer of card.layers) {
    if ("svg" in layer) {
      const image = images.get(layer.svg) ?? loadPicture(layer, scale);
      images.set(layer.svg, image);
      context.drawImage(await image, ...layer.box);
      continue;
    }
    context.save();
    context.fillStyle = layer.fill;
    if ("text" in layer) {
      context.font = `${layer.weight} ${EM}px ${fontFamily(card.weights, layer.weight)}`;
      context.direction = layer.isRtl ? "rtl" : "ltr";
      context.transform(layer.size / EM, 0, 0, layer.size / EM, layer.x, layer.y);
      context.fillText(layer.text, 0, 0);
    } else {
      context.beginPath();
      context.roundRect(...layer.box, layer.radius);
      context.fill();
    }
    context.restore();
  }
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/** At the size that it is drawn, so that it is never blurred. @param {Picture} layer @param {number} scale */
async function loadPicture({ svg: markup, box }, scale) {
  const picture = parseSvg(markup);
  picture.setAttribute("width", `${Math.ceil(box[2] * scale)}`);
  picture.setAttribute("height", `${Math.ceil(box[3] * scale)}`);
  for (const plain of scale < 1 ? [] : picture.querySelectorAll("rect:not([rx])"))
    plain.setAttribute("shape-rendering", "crispEdges");
  const text = encodeURIComponent(new XMLSerializer().serializeToString(picture));
  const image = html("img", { src: `data:image/svg+xml,${text}` });
  await image.decode();
  return image;
}

/** A browser gives no glyph's outline, so the text stays text and carries its fonts. @param {Card} card @param {number} width */
export function cardSvg(card, width) {
  const used = new Set(card.layers.flatMap((layer) => ("text" in layer ? layer.weight : [])));
  const file = svg(
    "svg",
    {
      width,
      height: heightAt(card, width),
      viewBox: `0 0 ${card.size.join(" ")}`,
      preserveAspectRatio: "xMidYMid slice",
      role: "img",
      lang: LANGUAGE.tag,
    },
    svg("title", {}, card.label),
    svg("style", {}, [...used].map((weight) => fontRules(card.weights, weight)).join("")),
    ...card.layers.map((layer, place) => layerElement(card, layer, place)),
  );
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}

/** @param {Record<string, Weight>} weights @param {number} weight */
const fontRules = (weights, weight) =>
  weights[weight].files
    .map(
      (file, place) =>
        `@font-face{font-family:${family(weight, place)};font-weight:${faceWeight(weights, weight, place)};` +
        `src:url(data:font/ttf;base64,${file})}`,
    )
    .join("");

/** @param {Card} card @param {Layer} layer @param {number} place */
function layerElement({ weights }, layer, place) {
  if ("text" in layer) {
    const { text, x, y, width, size, weight, fill, isRtl } = layer;
    const font = { "font-family": fontFamily(weights, weight, true), "font-weight": weight };
    const start = { x: isRtl ? x + width : x, y, direction: isRtl ? "rtl" : null };
    return svg("text", { ...start, ...font, "font-size": size, fill }, text);
  }
  const [x, y, width, height] = layer.box;
  if ("fill" in layer)
    return svg("rect", { x, y, width, height, rx: layer.radius || null, fill: layer.fill });
  // Each picture numbers its own glyphs from 0.
  const picture = parseSvg(layer.svg.replace(/( id="| href="#)g(?=\d)/g, `$1p${place}g`));
  for (const [name, value] of Object.entries({ x, y, width, height }))
    picture.setAttribute(name, `${value}`);
  return picture;
}
