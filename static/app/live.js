// When responses change, fetches this page again and swaps the parts marked data-live, by id.

const SHORTEST_PAUSE = 1500;
const PAUSE_PER_FETCH_TIME = 5; // A page that is slow to make is asked for less often.
const LONGEST_RECONNECT = 30_000;
const CONTROLS = "a, button, summary, [tabindex]";

const path = document.querySelector("[data-live-socket]").dataset.liveSocket;
const parts = () => [...document.querySelectorAll("[data-live]")];
const served = new Map(parts().map((part) => [part.id, part.outerHTML]));
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
let socket;
let isStale = false;
let isRefreshing = false;

function isInUse(part) {
  const selection = getSelection();
  const isSelected = !selection.isCollapsed && selection.containsNode(part, true);
  return isSelected || part.querySelector(":is(input, select, textarea):focus, :active, :popover-open");
}

async function untilUndisturbed() {
  while (document.hidden || document.querySelector("dialog[open]") || parts().some(isInUse)) await pause(300);
}

function swap(part, fresh) {
  const pairs = (selector) => {
    const twins = fresh.querySelectorAll(selector);
    return [...part.querySelectorAll(selector)].map((old, index) => [old, twins[index]]).filter(([, twin]) => twin);
  };
  const regions = [[part, fresh], ...pairs("[role=region]")];
  const scrolled = regions.map(([old, twin]) => [twin, old.scrollLeft, old.scrollTop]);
  // Rows move down as responses arrive, so a control is found again by what it does, not by its place.
  const focused = part.contains(document.activeElement) && document.activeElement.outerHTML;
  const openingTag = (html) => html.slice(0, html.indexOf(">"));
  for (const [old, twin] of pairs("details")) twin.open = old.open;
  part.replaceWith(fresh);
  htmx.process(fresh);
  for (const [twin, left, top] of scrolled) twin.scrollTo(left, top);
  if (!focused) return;
  const controls = [fresh, ...fresh.querySelectorAll(CONTROLS)];
  controls.find((control) => openingTag(control.outerHTML) === openingTag(focused))?.focus({ preventScroll: true });
}

async function fetchPage() {
  const address = location.href;
  const reply = await fetch(address, { redirect: "error" });
  if (!reply.ok) return;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  return { address, page };
}

function show({ address, page }) {
  if (address !== location.href) return;
  for (const part of parts()) {
    const fresh = page.getElementById(part.id);
    if (!fresh || fresh.outerHTML === served.get(part.id)) continue;
    served.set(part.id, fresh.outerHTML);
    swap(part, fresh);
  }
}

async function keepUp() {
  isStale = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isStale) {
    await untilUndisturbed();
    isStale = false;
    if (socket.readyState === WebSocket.OPEN) socket.send("listening");
    const started = performance.now();
    const fetched = await fetchPage().catch(() => null); // The socket drops too, and nudges on its return.
    const took = performance.now() - started;
    await untilUndisturbed();
    if (fetched) show(fetched);
    await pause(Math.max(SHORTEST_PAUSE, took * PAUSE_PER_FETCH_TIME));
  }
  isRefreshing = false;
}

function connect(delay) {
  socket = new WebSocket(location.origin.replace("http", "ws") + path);
  socket.onopen = () => (delay = 500);
  socket.onmessage = keepUp;
  socket.onclose = () => setTimeout(connect, delay, Math.min(delay * 2, LONGEST_RECONNECT));
}

connect(500);
