/**
 * Joins the scripts into three: what a board needs, what pages may need later, and the worker's.
 *
 * Reads the request that bundle.py makes, and writes `{entry: {code, sources}}`.
 * The entry `hints` is bundled only to learn its sources.
 * The code reads `DAYBOARD`, which each build sets: see builder/site/assets/script_bundles.py.
 */

import { readFileSync } from "node:fs";
import { posix } from "node:path";

import { build, buildSync } from "esbuild";
import { minify } from "terser";

const { scripts, imports, tables, entries } = JSON.parse(readFileSync(0, "utf8"));
const { page, later, worker, hints } = entries;

// These hold no state, so each bundle takes its own copy of just the part that it uses.
const COPIED = new Set(
  `draw/paint draw/scene engine/core/seeds engine/days engine/schedule pages/parts/error_banner
  pages/parts/links play/input/shortcut_keys shared/clock shared/dom shared/format shared/link_params
  shared/score shared/slugs store/nickname store/progress store/ranking
  store/result_format store/results`
    .split(/\s+/)
    .map((name) => `js/${name}.js`),
);

/** @param {string[]} paths As `<game>/<script>`. @param {string} games The way to their folder. */
const loaders = (paths, games) =>
  paths.map((path) => `"${path}": () => import("${games}/${path}"),`).join("");

/**
 * A page's table also leads to the scripts in the later bundle. Its own are plain imports, since
 * esbuild wraps each module that `import()` can reach, and the wrappers weigh on a first load.
 * @param {string} entry
 */
function table(entry) {
  const [plain, lazy] = entry === page ? [tables[page], []] : [[], tables[entry]];
  const imports = plain.map((path, n) => `import * as game${n} from "../../games/${path}";`);
  const ready = plain.map((path, n) => `"${path}": async () => game${n},`);
  const deferred = (entry === page ? tables[later] : []).map(
    (path) =>
      `"${path}": async () => (await import(new URL("${later}", DAYBOARD.assets).href)).scripts["${path}"](),`,
  );
  return `
    ${imports.join("")}
    const all = {${ready.join("")}${loaders(lazy, "../../games")}${deferred.join("")}};
    export const bundled = (game, script) => DAYBOARD.bundled.includes(game) && all[game + "/" + script];`;
}

/** @param {string} path @returns {string[]} */
function exportsOf(path) {
  const stdin = { contents: scripts[path] };
  const { metafile } = buildSync({ stdin, format: "esm", metafile: true, write: false });
  return Object.values(metafile.outputs)[0].exports;
}

/** A lent module goes by a number, which weighs less in a first load than its path. @param {string} path */
const slotOf = (path) => borrowable.indexOf(path);

/** The facts are the site's own, since other packages add games to them. */
const facts = () => `export const {${exportsOf("js/facts.js")}} = DAYBOARD.facts;`;

/**
 * @param {string} entry
 * @param {object} links
 * @param {Record<string, string[]>} [links.lends] What it offers to the later bundle, so that each module runs once.
 * @param {string[]} [links.borrows] Modules that it may take from the page's bundle.
 */
async function bundle(entry, { lends = {}, borrows = [] } = {}) {
  const [sources, borrowed] = [[], []];
  function contentsOf(path) {
    if (path === "js/facts.js") return facts();
    if (borrows.includes(path)) {
      borrowed.push(path);
      return `module.exports = DAYBOARD.lent[${slotOf(path)}];`;
    }
    sources.push(path);
    if (path === "js/engine/games/bundled.js") return table(entry);
    const text = scripts[path].replaceAll(
      "import.meta.url",
      `new URL("${path}", DAYBOARD.assets).href`,
    );
    if (path === later)
      return `${text}\nexport const scripts = {${loaders(tables[later], "./games")}};`;
    if (path !== page) return text;
    const loans = Object.entries(lends).map(([each, names], n) => {
      const loan = names.map((name) => `${name}: lent${n}.${name}`);
      return `import * as lent${n} from "../${each}"; DAYBOARD.lent[${slotOf(each)}] = {${loan}};`;
    });
    return loans.join("\n") + text;
  }
  const inMemory = {
    name: "site",
    setup(esbuild) {
      esbuild.onResolve({ filter: /./ }, ({ path, importer }) => ({
        path: posix.join(posix.dirname(importer), path),
        namespace: "site",
      }));
      esbuild.onLoad({ filter: /./ }, ({ path }) => ({ contents: contentsOf(path) }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    plugins: [inMemory],
    bundle: true,
    minify: true,
    // Rules are known by their functions' names.
    keepNames: entry === worker,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    write: false,
  });
  // A second pass takes 3% more off what every first visit waits for.
  let code = outputFiles[0].text;
  if (entry === page) ({ code } = await minify(code, { module: true, compress: { passes: 2 } }));
  return { code, sources: sources.sort(), borrowed: borrowed.sort() };
}

const borrowable = (await bundle(page)).sources.filter((path) => !COPIED.has(path));
const rest = await bundle(later, { borrows: borrowable });

/**
 * The exports of a borrowed module that the later bundle imports by name. Only these are lent, so it
 * cannot use `import *` on such a module.
 * @param {string} path
 */
const wantedFrom = (path) =>
  exportsOf(path).filter((name) =>
    rest.sources.some((importer) =>
      imports[importer].some(
        ([url, each]) => each === name && posix.join(posix.dirname(importer), url) === path,
      ),
    ),
  );
const lends = Object.fromEntries(rest.borrowed.map((path) => [path, wantedFrom(path)]));
const bundles = {
  [page]: await bundle(page, { lends }),
  [later]: rest,
  [worker]: await bundle(worker),
  [hints]: await bundle(hints),
};
process.stdout.write(JSON.stringify(bundles));
