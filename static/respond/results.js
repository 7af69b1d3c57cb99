// Keeps the public results up to date while they are in view.

const EVERY_MS = 4000;
const shown = document.getElementById("results");

async function refresh() {
  const reply = await fetch(location.href);
  if (reply.status === 404) return location.reload();
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("results");
  if (fresh && fresh.innerHTML !== shown.innerHTML) shown.replaceChildren(...fresh.childNodes);
}

async function keepUp() {
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(keepUp, EVERY_MS);
}

setTimeout(keepUp, EVERY_MS);
if (parent !== window) import("./framed.js").catch(() => {});
