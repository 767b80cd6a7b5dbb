/** Draws the SVG cards on standard input with sharp and with resvg, on one thread each. */

import { readFileSync } from "node:fs";

import { Resvg } from "@resvg/resvg-js";
import sharp from "sharp";

sharp.concurrency(1);
sharp.cache(false);

const PEERS = {
  sharp: (svg) => sharp(Buffer.from(svg)).png().toBuffer(),
  "resvg-js": (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng(),
};

const cards = JSON.parse(readFileSync(0, "utf8"));
const results = {};
for (const [name, draw] of Object.entries(PEERS)) {
  await draw(cards[0]);
  const started = process.cpuUsage();
  let bytes = 0;
  for (const svg of cards) bytes += (await draw(svg)).length;
  const { user, system } = process.cpuUsage(started);
  results[name] = [(user + system) / 1e6, bytes];
}
console.log(JSON.stringify(results));
