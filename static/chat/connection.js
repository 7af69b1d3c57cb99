// The chat's socket: which conversation it joins, and what to say when it is lost.

import { announce } from "./announcements.js";

const build = document.querySelector(".build");
const notices = ["offline", "signed-out", "no-access"].map((id) => document.getElementById(id));
const [offline, signedOut, noAccess] = notices;
let isOpen = false;

export const isShutOut = () => !signedOut.hidden || !noAccess.hidden;

function show(notice) {
  if (notice?.hidden) announce(notice.textContent);
  for (const each of notices) each.hidden = each !== notice;
}

// A refused socket gives no reason, but the page of the same address does.
async function reason() {
  const address = build.getAttribute("ws-connect").replace("/ws", "");
  const reply = await fetch(address, { method: "HEAD", redirect: "manual", cache: "no-store" }).catch(() => ({}));
  if (reply.type === "opaqueredirect") return signedOut;
  return [403, 404].includes(reply.status) ? noAccess : offline;
}

build.addEventListener("htmx:wsOpen", () => {
  isOpen = true;
  show(null);
});

build.addEventListener("htmx:wsClose", async () => {
  isOpen = false;
  const notice = await reason();
  if (!isOpen) show(notice);
});

// htmx backs off for up to a minute, which is too long to wait for a server that was only restarted.
htmx.config.wsReconnectDelay = (tries) => Math.min(250 * 2 ** tries, 3000);

// A page starts a conversation of its own, unless it is reloaded while its message is still being answered.
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
if (isReload && history.state?.socket) build.setAttribute("ws-connect", history.state.socket);
