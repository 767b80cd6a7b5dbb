// Prints what a third-party unfurler makes of each URL, as a chat would fetch it: with no script run.
import process from "node:process";

import ogs from "open-graph-scraper";

const previews = [];
for (const url of process.argv.slice(2)) {
  const html = await (await globalThis.fetch(url)).text();
  previews.push((await ogs({ html, onlyGetOpenGraphInfo: true })).result);
}
process.stdout.write(JSON.stringify(previews));
