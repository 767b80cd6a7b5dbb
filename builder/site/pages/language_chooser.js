/**
 * A host shows the root's 404.html for an unbuilt day in any language. This stands in that page's
 * head, and starts the app only in the language that the address is in. It is put on one line.
 */
{
  const { root = "", home, homes = "" } = document.currentScript?.dataset ?? {};
  const { pathname, search, hash } = location;
  const path = pathname.slice(root.length);
  const isIn = (/** @type {string} */ each) =>
    `${path}/`.toLowerCase().startsWith(each.toLowerCase());
  const wanted = homes.split(" ").find(isIn) ?? "";
  const rest = path.slice(wanted.length);
  const isRelay = /^404(\.html)?$/.test(rest);
  if (wanted !== home && !isRelay) {
    stop();
    // The page may exist under the folder's right case. A host that lowercases addresses, as
    // Netlify does, sends that attempt back here.
    const isBack = document.referrer === location.href.split("#")[0];
    const relay = path.startsWith(wanted) || isBack ? "404.html#" : "";
    location.replace(root + wanted + relay + rest + search + hash);
  } else {
    if (isRelay && hash) history.replaceState(null, "", `${root}${wanted}./${hash.slice(1)}`);
    const app = Object.assign(document.createElement("script"), { type: "module" });
    app.src = `${root}${home}app.js`;
    // Only a script that the parser meets is sure to run before the owner's.
    document.write(app.outerHTML);
  }
}
