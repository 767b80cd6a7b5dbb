/**
 * Sets light or dark before the first paint, which `app.js` comes too late for. From then on
 * js/store/settings.js decides, by the same rules.
 *
 * The build publishes this as `theme.js`, with `MODE` above it: the owner's fixed mode, or null.
 */

/* global MODE */

{
  const root = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).pathname;
  const inEmbed = location.pathname.slice(root.length).includes("embed/");
  const wishes = [inEmbed && new URLSearchParams(location.search).get("theme"), MODE];
  try {
    wishes.push(JSON.parse(localStorage[`dayboard:${root}:setting:theme`]));
  } catch {
    // The player has not chosen, or storage is blocked.
  }
  const theme = wishes.find((wish) => wish === "light" || wish === "dark");
  if (theme) document.documentElement.dataset.theme = theme;
}
