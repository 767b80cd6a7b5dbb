/** A month's calendar and the archive: which days are due by the visitor's clock, and which solved. */

import { onNewDay, today } from "../shared/clock.js";
import { find, findAll } from "../shared/dom.js";
import { dailyResults } from "../store/results.js";
import { onChange } from "../store/storage.js";
import { isLocked } from "./lock.js";
import { carryPreview, markSolved } from "./marks.js";

export function start() {
  carryPreview();
  markDays();
  onNewDay(markDays);
  onChange(markDays);
}

function markDays() {
  const solved = new Set(dailyResults().map(({ date }) => date));
  for (const cell of findAll(".calendar [data-day]")) {
    const day = cell.dataset.day ?? "";
    cell.classList.toggle("upcoming", isLocked(day));
    cell.classList.toggle("today", day === today());
    markSolved(find("a", cell), solved.has(day));
  }
  for (const month of findAll("[data-month]")) {
    for (const dot of findAll("[data-number]", month)) {
      const day = `${month.dataset.month}-${dot.dataset.number?.padStart(2, "0")}`;
      dot.classList.toggle("upcoming", isLocked(day));
      dot.classList.toggle("solved", solved.has(day));
    }
  }
}
