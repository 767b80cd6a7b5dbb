/** Small pictures of boards. The device draws any that was never published, or that does not come. */

/** @import { Catalogue } from "../../shared/site.js" */
import { computeBoard } from "../../device/compute.js";
import { thumbnail } from "../../draw/paint.js";
import { Schedule } from "../../engine/schedule.js";
import { html } from "../../shared/dom.js";
import { ROOT, catalogue, isPublished } from "../../shared/site.js";

// A connection may hang without ever failing.
const TIMEOUT_MS = 2500;

/** Empty if the day was never published. @param {Pick<Catalogue, "days">} site @param {string} day @param {string} game */
export function publishedPicture(site, day, game) {
  const src = new URL(`${day}/${game}/board.svg`, ROOT).href;
  return isPublished(site, day) ? html("img", { src, alt: "" }) : "";
}

/** @param {HTMLElement} thumb Empty, or holding an image. @param {string} day @param {string} game */
export function ensureThumbnail(thumb, day, game) {
  const image = thumb.querySelector("img");
  let begun = false;

  async function draw() {
    if (begun || image?.naturalWidth || !thumb.isConnected) return;
    begun = true;
    if (image?.complete) image.remove();
    else image?.addEventListener("error", () => image.remove());
    try {
      const recipe = new Schedule(await catalogue()).recipe(day, game);
      thumb.replaceChildren(await thumbnail(await computeBoard(recipe, day)));
    } catch {
      // A tile without its picture is still a good link.
    }
  }

  if (!image || image.complete) return void draw();
  image.addEventListener("error", draw);
  // A lazy image is not asked for until it is seen.
  const watcher = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    setTimeout(draw, TIMEOUT_MS);
  });
  watcher.observe(thumb);
}
