/** The service worker against a host that is made up, on a clock that the tests move. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, Host } from "../support/service_worker.js";

const BOARD = "2026-10-14/zip/";
const RETURN_VISIT = [BOARD, "site.json", "sw.js"];

async function installed(release = "a1") {
  const host = new Host(release);
  const device = new Device(host);
  await device.install();
  return { host, device };
}

/** What a page and the files that it loads each say of their release, and of the pin. */
async function visit(device, path = BOARD) {
  const page = await device.open(path);
  const files = await Promise.all(["app.js", "app.css"].map(page.load));
  const releases = new Set([page.text, ...files].map((text) => /(a1|b2)/.exec(text)[0]));
  const isFallback = page.text.includes("missing");
  const { pin } = JSON.parse(await page.load("site.json"));
  return { releases: [...releases], pin, isFallback };
}

test("a return visit takes one round trip, and has the host's page and pin", async () => {
  const { host, device } = await installed();
  Object.assign(host, { pin: 2, latency: 400, asked: [] });
  assert.deepEqual(await visit(device), { releases: ["a1"], pin: 2, isFallback: false });
  assert.deepEqual([host.clock.now, host.asked.sort()], [400, RETURN_VISIT]);
});

test("a host's error in JSON never replaces the kept catalogue", async () => {
  const { host, device } = await installed();
  host.faults = { "site.json": "denies" };
  await visit(device);
  host.faults = { "*": "hangs" };
  assert.equal((await visit(device)).pin, 1);
});

test("a new release arrives whole on the next visit", async () => {
  const { host, device } = await installed();
  Object.assign(host, { release: "b2", pin: 2, latency: 400 });
  assert.deepEqual(await visit(device), { releases: ["b2"], pin: 2, isFallback: false });
  assert.equal(host.clock.now, 800);
});

for (const fault of ["hangs", "stalls", "fails", "errs"]) {
  for (const path of [...RETURN_VISIT, "app.js", "app.css"]) {
    test(`if a new release's ${path} ${fault}, the kept release is shown whole`, async () => {
      const { host, device } = await installed();
      Object.assign(host, { release: "b2", pin: 2, faults: { [path]: fault } });
      assert.deepEqual(await visit(device), { releases: ["a1"], pin: 1, isFallback: true });
      assert.ok(host.clock.now <= 550);
    });
  }
}

test("a CDN that still has the old styles gives no mix", async () => {
  const { host, device } = await installed();
  Object.assign(host, { release: "b2", stale: { "app.css": "a1" } });
  assert.deepEqual((await visit(device)).releases, ["a1"]);
});

test("a worker keeps no page of a release that it could not install", async () => {
  const { host, device } = await installed();
  Object.assign(host, { release: "b2", faults: { "font.woff2": "fails" } });
  await visit(device);
  await visit(device, "");
  await assert.rejects(device.install());
  host.faults = { "*": "fails" };
  for (const path of [BOARD, ""]) assert.deepEqual((await visit(device, path)).releases, ["a1"]);
});

test("a pin that comes late is announced, and replaces the page that was kept", async () => {
  const { host, device } = await installed();
  await visit(device);
  await device.idle();
  Object.assign(host, { pin: 2, latency: 2000 });
  assert.equal((await visit(device)).pin, 1);
  await device.idle();
  assert.deepEqual(
    device.messages.map(({ catalogue }) => catalogue.pin),
    [2],
  );
  host.faults = { "*": "hangs" };
  assert.deepEqual(await visit(device), { releases: ["a1"], pin: 2, isFallback: false });
});

test("only the last 40 pages visited are kept", async () => {
  const { device } = await installed();
  const months = Array.from({ length: 50 }, (_, year) => `${1970 + year}-01/`);
  for (const month of months) {
    await device.open(month);
    await device.idle();
  }
  const kept = await (await device.caches.open("dayboard:/daily/:visited")).keys();
  assert.deepEqual(
    kept,
    months.slice(-40).map((month) => Host.ROOT + month),
  );
});

test("a page that the worker did not open gets the host's release too", async () => {
  const { host, device } = await installed();
  host.release = "b2";
  assert.deepEqual((await visit(device, "about/")).releases, ["b2"]);
});

test("a language that was never opened waits for the network, or gives way to a kept one", async () => {
  const { host, device } = await installed();
  host.faults = { "*": "fails" };
  assert.equal(
    (await device.open(`de/${BOARD}?t=5`)).location,
    `${Host.ROOT}${BOARD}?t=5#!offline`,
  );
  Object.assign(host, { faults: {}, latency: 2000 });
  assert.match((await device.open(`de/${BOARD}`)).text, /^de\//);
});

test("the caches of earlier releases give up their languages, and go", async () => {
  const host = new Host("b2");
  const device = new Device(host);
  for (const name of ["app:assets/00", "app:assets/a1", "frames", "visited"]) {
    const cache = await device.caches.open(`dayboard:/daily/:${name}`);
    for (const path of [BOARD, "de/404.html"]) cache.put(Host.ROOT + path, new Response("a1"));
  }
  await device.caches.open("dayboard:/other/:frames");
  await device.install();
  assert.deepEqual(await device.caches.keys(), [
    "dayboard:/daily/:app:assets/a1",
    "dayboard:/other/:frames",
    "dayboard:/daily/:app:assets/b2",
  ]);
  host.faults = { "*": "fails" };
  for (const home of ["", "de/"]) assert.match((await device.open(home + BOARD)).text, /b2/);
});
