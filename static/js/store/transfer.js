/** Results as a file, for a backup or a new phone. */

import { counted } from "../shared/words.js";
import { FORMAT, isResult } from "./record.js";
import { allResults, saveResult } from "./results.js";

const MAX_BYTES = 10_000_000;

export function exportedResults() {
  const results = allResults().sort((one, other) => (one.id < other.id ? -1 : 1));
  const text = JSON.stringify({ kind: "dayboard-results", format: FORMAT, results });
  return new Blob([text], { type: "application/json" });
}

/**
 * Add a file's results to this device's. A file with any fault changes nothing.
 * @param {Blob} file
 * @returns {Promise<string>} What happened, for the visitor.
 */
export async function importResults(file) {
  if (file.size > MAX_BYTES) return "That file is over 10 MB, too large to be a results file.";
  const results = await file
    .text()
    .then((text) => JSON.parse(text).results)
    .catch(() => null);
  if (!Array.isArray(results))
    return "That is not a results file. Choose one made by Export results.";
  const damaged = results.findIndex((result) => !isResult(result));
  if (damaged >= 0)
    return `Result ${damaged + 1} in that file is damaged, so nothing was imported.`;

  const outcomes = results.map(saveResult);
  if (outcomes.includes("failed")) return "This browser cannot save them all. Keep the file.";
  const saved = outcomes.filter((outcome) => outcome === "saved").length;
  return saved ? `Imported ${counted(saved, "result")}.` : "This device already has those results.";
}
