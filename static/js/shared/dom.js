/** Builds the page's elements. Strings always become text, never markup. */

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  rotate: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  hint: "M9 18h6m-5 3h4M9 15a6.5 6.5 0 1 1 6 0z",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5m0 4.5v.1",
  check: "m4 13 5 5L20 7",
  close: "m6 6 12 12M18 6 6 18",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  down: "M12 4v15m-6-6 6 6 6-6",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  pencil: "m4 20 1-5L16 4l4 4L9 19z",
  watch: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  settings: "M3 7h10m6 0h2M3 17h2m6 0h10M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};

/** @typedef {Record<string, string | number | boolean | null | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {Child[]} children */
function fillElement(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null) node.setAttribute(name, `${value}`);
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] A function listens to `on<event>`.
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fillElement(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} [attributes] @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  fillElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", "data-glyph": name, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );

/** @param {string} label @param {() => unknown} onclick @param {IconName} [glyph] */
export const button = (label, onclick, glyph) =>
  html("button", { type: "button", onclick }, glyph && icon(glyph), html("span", {}, label));

/** A button that shows only its icon. @param {string} label @param {() => unknown} onclick @param {IconName} glyph */
export const iconButton = (label, onclick, glyph) =>
  html("button", { type: "button", "aria-label": label, title: label, onclick }, icon(glyph));

/**
 * Leaves out what is in the owner's slots, whose ids and classes may happen to be ours.
 * @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]}
 */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]).filter((found) => {
    const slot = found.closest(".slot");
    // A slot that leaves a tag open takes in the whole page.
    return !slot || slot.querySelector("main");
  });

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement | undefined} */
export const findIfAny = (selector, within) => findAll(selector, within)[0];

/**
 * Finds an element that the templates always write, and throws if it is missing.
 * @param {string} selector @param {ParentNode} [within]
 */
export function find(selector, within) {
  const found = findIfAny(selector, within);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Leaves equal text alone, so that a screen reader does not repeat it. @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Show a dialog. Unless `aria-modal` is "false" it is modal, and a click outside also closes it.
 * @param {Attributes} attributes @param {Child[]} children
 */
export function openDialog(attributes, ...children) {
  const dialog = html("dialog", attributes, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  // Closed any sooner than the click, it would let that click through to the page.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = isOutside(event)));
  dialog.addEventListener("click", (event) => pressedOutside && isOutside(event) && dialog.close());
  const isModal = attributes["aria-modal"] !== "false";
  ((!isModal && findIfAny("main")) || document.body).append(dialog);
  if (isModal) dialog.showModal();
  else {
    dialog.show();
    dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
  }
  return dialog;
}

/** Saves a file to the visitor's device. @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Waits until the next frame has been painted, which is when an observer makes its first report. */
export const afterPaint = () =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    if (document.hidden) resolve(undefined);
    else observer.observe(document.body);
  });
