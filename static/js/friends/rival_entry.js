/** Puts the sender of the page's link in the board's table, and follows their removal from it. */

/** @import { Session } from "../play/session.js" */
import { withoutClaim } from "../shared/link_params.js";
import { isInForeignFrame } from "../shared/site.js";
import { addFriend, friendOf, isRemoved, isStored, readmitFriend } from "../store/friends.js";
import { render } from "../store/store.js";
import { linkedRival, setRivalRemoved } from "./rival.js";

let isAdded = false;

/** Only the first call does anything. @param {Session} session */
export function addRivalToTable({ board, mode }) {
  const claim = linkedRival();
  // Another site chooses its frame's address, and could fill a table without the player's knowing.
  if (isAdded || !claim || mode === "preview" || isInForeignFrame()) return;
  isAdded = true;
  const friend = friendOf(board, mode === "daily" ? board.date : null, claim);
  // Opening someone's link is deliberate, as pasting a whole chat is not.
  readmitFriend(friend);
  addFriend(friend);

  const address = location.href;
  let isGone = false;
  render(
    // Undo brings this result back. Another of their links brings back only its own.
    () => (isGone = isRemoved(friend) || (isGone && !isStored(friend))),
    (removed) => {
      setRivalRemoved(removed);
      // Otherwise a reload would bring them back.
      history.replaceState(null, "", removed ? withoutClaim(address) : address);
    },
  );
}
