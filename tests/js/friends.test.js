import assert from "node:assert/strict";
import { test } from "node:test";

import { GAMES } from "#js/facts.js";
import { rankEntrants, standings, weekOf } from "#js/friends/standings.js";
import { cleanName, linkedClaim, withClaim } from "#js/shared/link_params.js";
import { scoreText } from "#js/store/ranking.js";
import { mergeResults } from "#js/store/result_format.js";

const order = (game, entrants) =>
  rankEntrants(game, entrants).map(({ name, place }) => `${place}${name}`);

test("pieces rank before time, and hints before time", () => {
  const quarc = [
    { name: "quick", pieces: 62, seconds: 23, hints: 0 },
    { name: "old link", seconds: 5, hints: 0, proved: false },
    { name: "neat", pieces: 39, seconds: 66, hints: 0 },
    { name: "twin", pieces: 39, seconds: 66, hints: 0 },
  ];
  assert.deepEqual(order("quarc", quarc), ["1neat", "1twin", "3quick", "4old link"]);
  const liar = { name: "liar", pieces: 1, seconds: 1, hints: 0, proved: false };
  assert.deepEqual(order("quarc", [liar, quarc[0]]), ["1quick", "2liar"]);
  const zip = [
    { name: "helped", hints: 12, seconds: 20 },
    { name: "alone", hints: 0, seconds: 300 },
  ];
  assert.deepEqual(order("zip", zip), ["1alone", "2helped"]);
  assert.deepEqual(
    [scoreText("quarc", quarc[2]), ...zip.map((each) => scoreText("zip", each))],
    ["39 pieces, 1:06", "12 hints, 0:20", "5:00"],
  );
});

test("another game's score is ranked, said and linked under its own name", () => {
  const messages = { count: "{count, plural, one {# press} other {# presses}}" };
  GAMES.lamps = { ranking: ["presses", "seconds"], score: { name: "presses", messages } };
  const few = { name: "few", seconds: 66, hints: 0, presses: 3 };
  const many = { name: "many", seconds: 5, hints: 0, presses: 9 };
  const unproved = { ...many, name: "unproved", presses: 1, proved: false };
  assert.deepEqual(order("lamps", [unproved, many, few]), ["1few", "2many", "3unproved"]);
  assert.equal(scoreText("lamps", few), "3 presses, 1:06");
  const link = withClaim(new URL("https://example.com/"), "lamps", few);
  assert.equal(link.search, "?t=66&n=few&h=0&p=3");
  assert.deepEqual(linkedClaim("lamps", link.searchParams), few);
});

test("a week runs from Monday, and a board is won only against someone", () => {
  assert.deepEqual(weekOf("2026-10-18"), ["2026-10-12", "2026-10-18"]);
  const [me, sam, nameless] = [{ name: "", own: true }, { name: "Sam" }, { name: "" }];
  const table = (...people) => people.map((person, place) => ({ ...person, place: place + 1 }));
  assert.deepEqual(
    standings([table(me), table(sam, me), table(sam, nameless, sam), table(nameless, me)]),
    [
      { name: "Sam", own: false, wins: 2, boards: 2 },
      { name: "", own: true, wins: 0, boards: 3 },
    ],
  );
});

test("equals in the week stand in the same order, whichever result came first", () => {
  const alone = (name) => [{ name, place: 1 }];
  for (const names of [
    ["Bo", "Ann"],
    ["Ann", "Bo"],
  ])
    assert.deepEqual(
      standings(names.map(alone)).map(({ name }) => name),
      ["Ann", "Bo"],
    );
});

test("a claim survives its link, and a damaged part is left out", () => {
  const claim = { name: "Zoë & 明 <b>", seconds: 66, hints: 2, pieces: 39, moves: "0HZa" };
  assert.deepEqual(
    linkedClaim("quarc", withClaim(new URL("https://example.com/"), "quarc", claim).searchParams),
    claim,
  );
  const read = (text) => linkedClaim("quarc", new URLSearchParams(text));
  assert.deepEqual(read("t=66"), { name: "", seconds: 66, hints: 0 });
  assert.deepEqual(read(`t=66&h=-1&p=1e9&m=${"0".repeat(2001)}`), read("t=66"));
  assert.deepEqual(["n=Sam", "t=0", "t=x", "t=1234567"].map(read), [null, null, null, null]);
});

test("a name is one short, visible line", () => {
  assert.equal(cleanName(" A\u202eB\n\u0000C\u200b "), "A B C");
  assert.equal(cleanName("🙂".repeat(5000)), "🙂".repeat(24));
  for (const name of ["👩‍👩‍👧", "a ".repeat(30), "e\u0301"])
    assert.equal(cleanName(cleanName(name)), cleanName(name));
});

test("a replay's moves and score never come to stand for the first solve", () => {
  const first = { mode: "daily", date: "2026-10-14", begun: "2026-10-14", pieces: 62 };
  assert.deepEqual(mergeResults(first, { ...first, pieces: 39, moves: "0" }), first);
  const unscored = { game: "quarc", mode: "daily", date: "2026-10-14", begun: "2026-10-14" };
  assert.deepEqual(mergeResults(unscored, { ...unscored, pieces: 39 }), unscored);
});
