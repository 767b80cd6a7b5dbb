/** The keys around any board: shortcuts, and keeping the rest going to the board. */

/** @import { Commands } from "../panels/toolbar.js" */
import { find } from "../../shared/dom.js";
import { shortcutKey } from "./shortcut_keys.js";

const BOARD_KEYS = /^(.|Arrow.+|Backspace|Delete|Enter)$/u;

const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

/** A dialog gets its own keys, and so does any form field in the owner's markup. @param {KeyboardEvent} event */
export const mayBeShortcut = ({ altKey, target }) =>
  !altKey &&
  !isDialogOpen() &&
  !(target instanceof Element && target.closest("input, textarea, select"));

/** @param {Commands} commands @param {() => boolean} isPlaying */
export function listenToShortcuts({ undo, redo, hint }, isPlaying) {
  document.addEventListener("keydown", (event) => {
    const key = shortcutKey(event);
    if (!isPlaying() || !mayBeShortcut(event)) return;
    if (!(event.ctrlKey || event.metaKey)) {
      if (key !== "h" || !hint) return;
      event.preventDefault();
      if (!event.repeat) hint();
    } else if (key === "z" || key === "y") {
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    }
  });
}

/**
 * The board has the focus whenever it can, but shows it only to someone using the keys.
 * @param {HTMLElement} player @param {() => void} focusBoard @param {() => boolean} isPlaying
 */
export function keepKeysOnTheBoard(player, focusBoard, isPlaying) {
  const { classList } = player;
  classList.add("pointed");
  addEventListener("pointerdown", () => classList.add("pointed"), true);
  addEventListener("keydown", () => classList.remove("pointed"), true);
  find(".controls", player).addEventListener("click", ({ detail: clicks, target }) => {
    const isTool = target instanceof Element && !target.closest(".leaderboard");
    if (clicks && isTool && isPlaying() && !isDialogOpen()) focusBoard();
  });
  // A game's own keys would only hand the focus back, and moving it twice slows the move.
  find(".tools", player).addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  // On the window, so that it comes after the shortcuts.
  addEventListener("keydown", (event) => {
    if (!isPlaying() || isDialogOpen() || !isStray(event, player)) return;
    focusBoard();
    if (!document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event)))
      event.preventDefault();
  });
}

/** Whether a key is meant for the board, but went to the page or to a button that has no use for it. @param {KeyboardEvent} event @param {HTMLElement} player */
function isStray({ key, target, ctrlKey, metaKey, altKey, defaultPrevented }, player) {
  if (ctrlKey || metaKey || altKey || defaultPrevented || !BOARD_KEYS.test(key)) return false;
  if (!(target instanceof Element)) return false;
  if (target.matches(":is(.status, .tools, .toolbar) button"))
    return player.contains(target) && key !== " " && key !== "Enter";
  // Someone who has scrolled on to the rules is using the keys to read.
  const { top, bottom } = find(".stage", player).getBoundingClientRect();
  const middle = (top + bottom) / 2;
  return target.matches("body, main") && middle > 0 && middle < innerHeight;
}
