/**
 * The studio's page. `serve` composes the boards and writes the pin.
 *
 * @typedef {{board: {id: string, level: string}, picture: string}} Candidate
 *
 * @typedef {object} Desk All that outlives a reload, which every pin and every rebuild causes.
 * @property {Rows} rows
 * @property {string} level
 * @property {string} searched The request that found the candidates.
 * @property {number} seed The next to try for that request.
 * @property {Candidate[]} candidates
 * @property {string} chosen A candidate's id.
 * @property {Record<string, unknown>} details The pin's date, title and author, as typed.
 * @property {{done: string, page: string} | null} pinned
 */

/** @import { Rows } from "./canvas.js" */
import { BLANK, Canvas, resized } from "./canvas.js";

const BATCH = 4;
const MOST_CANDIDATES = 24;
const FIRST_SIDE = 9;
const KEY = `dayboard-studio:${location.pathname}`;

/** @param {string} selector @returns {HTMLInputElement} Or any other element. */
const find = (selector) => /** @type {any} */ (document.querySelector(`.studio ${selector}`));

const paints = /** @type {HTMLInputElement[]} */ ([...document.getElementsByName("paint")]);
const [games, sides] = /** @type {HTMLSelectElement[]} */ (
  /** @type {unknown[]} */ ([find("#game"), find("#side")])
);

/** @type {Desk} */
const desk = {
  rows: resized([], FIRST_SIDE),
  level: "",
  searched: "",
  seed: 0,
  candidates: [],
  chosen: "",
  details: {},
  pinned: null,
  ...JSON.parse(localStorage.getItem(KEY) ?? "{}"),
};
/** The paint that the colour picker gave, while no other is chosen. */
let ownPaint = "";
/** Grows with each search and each edit, so that a search can tell that it is out of date. */
let turn = 0;

const canvas = new Canvas(find(".canvas"), desk.rows, {
  paint: () => paints.find(({ checked }) => checked)?.value ?? ownPaint,
  isMirrored: () => find("#mirror").checked,
  colourOf: (paint) => paints.find(({ value }) => value === paint)?.dataset.colour ?? paint,
  onChange() {
    stopSearch();
    change({ rows: canvas.rows });
  },
});

/** @param {Partial<Desk>} changes */
function change(changes) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(desk, changes)));
  show();
}

const chosen = () => desk.candidates.find(({ board }) => board.id === desk.chosen)?.board;

function request() {
  const side = desk.rows.length;
  const clues = { [games.selectedOptions[0].dataset.labels ?? ""]: desk.rows };
  return { game: games.value, rows: side, cols: side, clues, level: desk.level };
}

const isSearched = () => JSON.stringify(request()) === desk.searched;

function show() {
  sides.value = `${desk.rows.length}`;
  find("#level").value = desk.level;
  find("#undo").disabled = !canvas.canUndo;
  find("#search button").textContent = isSearched() ? "Find more" : "Find boards";
  showCandidates();
  find("#pin").hidden = !chosen();
  const board = encodeURIComponent(JSON.stringify(chosen()));
  find("#play").setAttribute("href", `../candidate/?preview&board=${board}`);
  const href = `../../${desk.pinned?.page}`;
  const link = Object.assign(document.createElement("a"), { href, textContent: "See that day" });
  find(".pinned").replaceChildren(...(desk.pinned ? [`${desk.pinned.done} `, link] : []));
}

/** Those already shown stay, so that a new one does not take the focus from them. */
function showCandidates() {
  const list = find(".found div");
  const ids = desk.candidates.map(({ board }) => board.id);
  for (const tile of [...list.children]) if (!ids.includes(tile.id)) tile.remove();
  for (const { board, picture } of desk.candidates) {
    if (document.getElementById(board.id)) continue;
    const tile = Object.assign(document.createElement("label"), { id: board.id });
    const radio = { type: "radio", name: "candidate", checked: board.id === desk.chosen };
    const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    tile.append(
      Object.assign(document.createElement("img"), { src, alt: "" }),
      Object.assign(document.createElement("input"), radio),
      board.level[0].toUpperCase() + board.level.slice(1),
    );
    tile.addEventListener("change", () => change({ chosen: board.id, pinned: null }));
    list.append(tile);
  }
  find(".found").hidden = !ids.length;
}

/** @param {"compose" | "pin"} action @param {object} body @returns {Promise<any>} A failure has a `problem`. */
const ask = (action, body) =>
  fetch(action, { method: "POST", body: JSON.stringify(body) })
    .then((reply) => reply.json())
    .catch(() => ({ problem: "dayboard serve did not answer. See what its terminal says." }));

function stopSearch() {
  turn++;
  find("#progress").textContent = "";
  find(".refusal").hidden = true;
}

async function search() {
  stopSearch();
  const [mine, asked] = [turn, request()];
  let added = 0;
  for (let tries = 0; tries < BATCH; tries++) {
    find("#progress").textContent = `Looking for board ${tries + 1} of ${BATCH}…`;
    const seed = isSearched() ? desk.seed : 0;
    const answer = await ask("compose", { ...asked, seed });
    if (mine !== turn) return;
    const kept = isSearched() ? desk.candidates : [];
    if (answer.problem) {
      // The next press tries another seed. Another drawing's boards stay, since they still play.
      if (isSearched()) change({ seed: seed + 1 });
      if (!added) return refuse(answer);
      break;
    }
    const isNew = !kept.some(({ board }) => board.id === answer.board.id);
    added += Number(isNew);
    change({
      searched: JSON.stringify(asked),
      seed: seed + 1,
      candidates: [...kept, ...(isNew ? [answer] : [])].slice(-MOST_CANDIDATES),
      ...(!kept.length && { chosen: answer.board.id, pinned: null }),
    });
  }
  const found = added === 1 ? "1 new board" : `${added || "no"} new boards`;
  find("#progress").textContent = `Found ${found}.`;
}

/** @param {{problem: string, blamed?: number[], mended?: Rows | null}} answer */
function refuse({ problem, blamed = [], mended }) {
  find("#progress").textContent = "";
  find(".refusal").hidden = false;
  find(".refusal p").textContent = problem;
  find("#mend").hidden = !mended;
  find("#mend").onclick = () => {
    canvas.set(mended ?? desk.rows);
    find("#search button").focus();
    search();
  };
  canvas.blame(blamed);
}

const typedDetails = () => Object.fromEntries(new FormData(/** @type {any} */ (find("#pin"))));

async function pin() {
  const asked = { ...typedDetails(), board: chosen() };
  let answer = await ask("pin", asked);
  if (answer.question && confirm(`${answer.question} Pin it anyway?`))
    answer = await ask("pin", { ...asked, confirmed: true });
  find("#pin .problem").textContent = answer.problem ?? "";
  change({ pinned: answer.done ? answer : null });
}

function offerSides() {
  const offered = games.selectedOptions[0].dataset.sides?.split(" ") ?? [];
  sides.replaceChildren(...offered.map((side) => new Option(`${side} × ${side}`, side)));
  show();
}

/** @param {KeyboardEvent} event */
function takeShortcut(event) {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  if (target instanceof Element && target.closest("#pin")) return;
  if (key === "z" && (ctrlKey || metaKey) && !shiftKey) {
    event.preventDefault();
    canvas.undo();
  } else if ((key === "[" || key === "]") && !metaKey) {
    const next = paints.findIndex(({ checked }) => checked) + (key === "]" ? 1 : -1);
    const paint = /** @type {HTMLInputElement} */ (paints.at(next % paints.length));
    paint.checked = true;
    find("#progress").textContent = `Paint: ${paint.getAttribute("aria-label")}.`;
  }
}

for (const paint of paints) paint.style.backgroundColor = paint.dataset.colour ?? "";
for (const type of ["click", "input"]) {
  find("#own").addEventListener(type, () => {
    ownPaint = find("#own").value;
    for (const paint of paints) paint.checked = false;
  });
}
for (const [name, value] of Object.entries(desk.details))
  find(`[name="${name}"]`).value = `${value}`;
find("#pin").oninput = () => change({ details: typedDetails() });
find("#undo").onclick = () => canvas.undo();
find("#clear").onclick = () => canvas.set(desk.rows.map((row) => row.map(() => BLANK)));
find("#level").onchange = () => {
  stopSearch();
  change({ level: find("#level").value });
};
find("#search").onsubmit = search;
find("#pin").onsubmit = pin;
// Neither form leaves the page.
find("#boards").addEventListener("submit", (event) => event.preventDefault());
sides.onchange = () => canvas.set(resized(desk.rows, Number(sides.value)));
games.onchange = offerSides;
addEventListener("keydown", takeShortcut);
offerSides();
