/**
 * Chrome takes a quick swipe for a fling whatever `touch-action` says, and then swallows the next
 * tap as the one that stops it. Claiming the swipe prevents that.
 * @param {HTMLElement} player
 */
export function forbidFlings(player) {
  /** @param {TouchEvent} event */
  function claim(event) {
    const onBoard = event.target instanceof Element && event.target.matches(".grid *, .well");
    const drawing = onBoard && event.touches.length === 1 && player.dataset.state === "playing";
    if (drawing && event.cancelable) event.preventDefault();
  }
  player.addEventListener("touchmove", claim, { passive: false });
}
