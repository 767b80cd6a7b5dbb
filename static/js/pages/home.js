/** The home page: today by the visitor's clock, whatever day the site was built on. */

import { DAY_MS, dayAt, startOf } from "../engine/schedule.js";
import { everySecond, onNewDay, today } from "../shared/clock.js";
import { download, find, findAll, setText } from "../shared/dom.js";
import { catalogue } from "../shared/site.js";
import { countdown, duration, localStart } from "../shared/words.js";
import { streaks } from "../store/record.js";
import { allResults } from "../store/results.js";
import { CANNOT_SAVE, canSave, onChange } from "../store/storage.js";
import { exportedResults, importResults } from "../store/transfer.js";
import { completePictures, showLineup, showResults } from "./lineup.js";

/** @param {string} name @param {string | number} value */
const showFigure = (name, value) => setText(find(`[data-figure="${name}"]`), `${value}`);

export async function start() {
  const site = await catalogue();
  /** @param {string} day */
  const showDay = (day) => {
    showLineup(site, day);
    completePictures(day);
    showFigure("next-at", `Next boards at ${localStart(dayAt(startOf(day) + DAY_MS))}`);
    showRecord();
  };
  showDay(today());
  onNewDay(showDay);
  onChange(showRecord);
  everySecond(() => showFigure("countdown", countdown(DAY_MS - (Date.now() % DAY_MS))));
  offerTransfer();
}

function showRecord() {
  const results = allResults();
  const dailies = results.filter(({ mode }) => mode === "daily");
  const { current, best } = streaks(results, today());
  showResults(today());
  showFigure("streak", current);
  showFigure("best-streak", best);
  showFigure("solved", dailies.length);
  showFigure("days", new Set(dailies.map(({ begun }) => begun)).size);
  showFigure("practice", results.length - dailies.length);
  for (const row of findAll(".record tbody tr")) {
    const times = dailies
      .filter(({ game }) => game === row.dataset.game)
      .map(({ seconds }) => seconds)
      .sort((one, other) => one - other);
    const [count, fastest, median] = findAll("td", row);
    setText(count, `${times.length}`);
    setText(fastest, times.length ? duration(times[0]) : "–");
    setText(median, times.length ? duration(times[times.length >> 1]) : "–");
  }
}

function offerTransfer() {
  const message = find(".keeping .message");
  const picker = /** @type {HTMLInputElement} */ (find(".keeping input"));
  if (!canSave()) setText(message, CANNOT_SAVE);
  find('[data-action="export"]').onclick = () =>
    download(`dayboard-results-${today()}.json`, exportedResults());
  find('[data-action="import"]').onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) setText(message, await importResults(file));
    // Otherwise choosing the same file again would not be a change.
    picker.value = "";
    showRecord();
  };
}
