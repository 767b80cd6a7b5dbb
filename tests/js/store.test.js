import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

// Storage is an object whose own keys are its records, as a browser's is.
const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  setItem: (key, value) => (storage[key] = value),
  removeItem: (key) => delete storage[key],
});
Object.assign(globalThis, {
  localStorage: storage,
  location: new URL("http://localhost/"),
  document: new EventTarget(),
});

const { borrow } = await import("#js/store/storage.js");
const { holdViewsUntil, read, render, subscribe, update } = await import("#js/store/store.js");
const { addFriend, friendOf, friendsOn, isExpired, readmitFriend, removeFriend } =
  await import("#js/store/friends.js");
const { saveResult } = await import("#js/store/results.js");
const { bestScore, saveBest } = await import("#js/store/bests.js");
const { ImportError, exportDocument, importDocument, importObject } =
  await import("#js/store/results_file.js");
const { nickname, setNickname } = await import("#js/store/nickname.js");
const { linksIn } = await import("#js/friends/chat_links.js");
const { linkedClaim, withClaim } = await import("#js/shared/link_params.js");
const { addDays, dayAt } = await import("#js/engine/days.js");
const { Session } = await import("#js/play/session.js");

function clear() {
  for (const key of Object.keys(storage)) delete storage[key];
}
beforeEach(clear);

const DAY = "2026-10-14";
const BOARD = { game: "zip", version: 1, seed: 36, level: "easy", id: "zip-v1-6x6-10-0" };
const OWN = { format: 1, id: BOARD.id, game: "zip", mode: "daily", date: DAY, begun: DAY };
const own = (seconds) => ({ ...OWN, seconds, hints: 0 });
const friend = (name, seconds, seed = 36) =>
  friendOf({ ...BOARD, seed }, DAY, { name, seconds, hints: 0 });
const listed = () => friendsOn().map(({ name, seconds }) => `${name} ${seconds}`);
const settled = () => new Promise(setImmediate);

test("a view runs once for an action, and only for the kinds that it read", async () => {
  const [runs, draws] = [[], []];
  subscribe(() => runs.push(read("fruit:apple")));
  render(
    () => read("fruit:apple"),
    (count) => draws.push(count),
  );
  for (const keys of [["fruit:apple", "fruit:apple"], ["nut:hazel"], ["fruit:pear"]]) {
    for (const key of keys) update(key, (held) => held + 1);
    await settled();
  }
  assert.deepEqual(runs, [null, 2, 2]);
  assert.deepEqual(draws, [null, 2]);
});

test("held views wait, though the record is saved, and then run once", async () => {
  const runs = [];
  subscribe(() => runs.push(read("root:beet")));
  let release;
  update("root:beet", () => 1);
  holdViewsUntil(new Promise((resolve) => (release = resolve)));
  await settled();
  assert.deepEqual([runs, read("root:beet")], [[null], 1]);
  release();
  await settled();
  assert.deepEqual(runs, [null, 1]);
});

test("`dayboard:results` fires when a result changes, and not when one is offered again", async () => {
  let fired = 0;
  globalThis.document.addEventListener("dayboard:results", () => fired++);
  for (const action of [
    () => saveResult(own(5)),
    () => saveResult(own(9)),
    () => setNickname("A"),
  ]) {
    action();
    await settled();
    assert.equal(fired, 1);
  }
});

test("a tab that has fallen behind saves over no move, and its own move can be undone to it", () => {
  const game = { start: 0, accepts: Number.isInteger, review: () => ({ solved: false }) };
  const open = () => new Session(BOARD, game, "daily");
  const [behind, ahead] = [open(), open()];
  ahead.play(1);
  ahead.countHint("a");
  behind.save();
  assert.deepEqual([open().position, open().hints], [1, 1]);
  ahead.play(2);
  behind.play(7);
  assert.deepEqual([open().position, open().past], [7, [0, 1, 2]]);
});

test("a solve shared before and after choosing a nickname is one row, in either order", () => {
  for (const names of [
    ["", "Ann"],
    ["Ann", ""],
  ]) {
    clear();
    const outcomes = [...names, "Bo"].map((name) => addFriend(friend(name, 80)));
    assert.deepEqual(outcomes, ["added", "known", "added"]);
    addFriend(friend("", 81));
    assert.deepEqual(listed(), ["Ann 80", "Bo 80", " 81"]);
  }
});

test("the player's own link stops being a friend's once an import explains it", async () => {
  ["Me", "Old me", "Twin"].forEach((name) => addFriend(friend(name, 80)));
  setNickname("New phone");
  await importDocument({ results: [own(80)], nickname: "Me", nicknames: ["Old me", "Me"] });
  assert.deepEqual([listed(), nickname()], [["Twin 80"], "New phone"]);
});

test("an import neither brings back a cleared nickname nor crowds out the present one", async () => {
  setNickname("");
  await importDocument({ results: [own(80)], nickname: "Me" });
  assert.equal(nickname(), "");
  setNickname("Present");
  await importDocument({ results: [own(80)], nicknames: [..."abcdefghij"] });
  assert.equal(addFriend(friend("Present", 80)), "known");
});

test("what an article offers cannot keep a synced result out of the store or the export", async () => {
  const synced = { ...own(80), id: "zip-v1-6x6-99-0" };
  borrow(`result:${synced.id}`, { ...synced, seconds: 1 });
  assert.deepEqual(exportDocument().results, []);
  await importDocument({ results: [synced] });
  assert.deepEqual(exportDocument().results, [synced]);
});

test("a sync lets friends' results expire, and a file that the player chooses renews them", async () => {
  const aged = (name, days) => ({ ...friend(name, 80), added: addDays(dayAt(Date.now()), -days) });
  const held = { results: [], friends: [aged("Old", 70), aged("Recent", 50)] };
  await importObject(held);
  assert.deepEqual(friendsOn(), [{ ...held.friends[1], proved: false }]);
  await importDocument(held);
  assert.deepEqual([listed(), isExpired(friendsOn()[0].added)], [["Old 80", "Recent 80"], false]);
});

test("a removed friend stays out, with their nameless link, until undone or readmitted", () => {
  const links = [friend("", 80), friend("Ann", 80), friend("Ann", 50, 37)];
  links.forEach(addFriend);
  const before = { ...storage };
  const undo = removeFriend(links[1]);
  assert.deepEqual([...links, friend("Ann", 9, 38)].map(addFriend), Array(4).fill("removed"));
  assert.deepEqual(listed(), []);
  undo();
  assert.deepEqual({ ...storage }, before);
  removeFriend(links[1]);
  readmitFriend(links[2]);
  assert.deepEqual([addFriend(links[2]), listed()], ["added", ["Ann 50"]]);
});

test("a best score travels with results, and the higher one stands", async () => {
  const best = (score) => ({ format: 1, game: "quarc", mode: "classic", score, rows: 2 });
  saveBest(best(300));
  const exported = exportDocument();
  clear();
  assert.equal(await importDocument(exported), "Imported 1 result.");
  await importDocument({ results: [], bests: [best(20)] });
  assert.equal(bestScore("quarc", "classic"), 300);
  const before = { ...storage };
  await assert.rejects(importDocument({ results: [own(5)], bests: [best("9")] }), ImportError);
  assert.deepEqual({ ...storage }, before);
});

test("a link that a chat has decoded keeps its name and its hints", () => {
  for (const name of ["Zoë", "明 & O'Neil (2)!", "🙂 #1?", "سلمى", "Ann"]) {
    const claim = { name, seconds: 66, hints: 3 };
    const { href } = withClaim(new URL("https://example.com/rätsel/"), "zip", claim);
    for (const sent of [href, decodeURIComponent(href), decodeURI(href).replaceAll("&", "&amp;")]) {
      const links = linksIn(`Look (${sent}). And ${sent}見て`);
      assert.deepEqual(
        links.map((link) => [
          new URL(link).pathname,
          linkedClaim("zip", new URL(link).searchParams),
        ]),
        [["/r%C3%A4tsel/", claim]],
      );
    }
  }
  assert.deepEqual(linksIn("http://a.example/?t=5&n=Zoë, then http://a.example/?t=6&h=2"), [
    "http://a.example/?t=5&n=Zo%C3%AB",
    "http://a.example/?t=6&h=2",
  ]);
});
