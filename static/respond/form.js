// What the page's scripts share. A question's key could be "action", so the form's own properties are not trusted.

// Older browsers stop here, and keep the form as it is without scripts.
if (!Element.prototype.replaceChildren) throw new Error("This browser is too old for the form's scripts.");
for (const part of document.querySelectorAll(".no-script")) part.remove();

export const sheet = document.querySelector(".sheet");
export const form = document.getElementById("answers");
export const token = form.querySelector("[name=_token]");
export const address = new URL(form.getAttribute("action"), location.href);

export const controlsIn = (part) => [...part.querySelectorAll("input, select, textarea")];
export const announce = (name, target = form) => target.dispatchEvent(new Event(name, { bubbles: true }));

// Also in a row that is added later.
export function setUpEach(selector, setUp) {
  form.querySelectorAll(selector).forEach(setUp);
  form.addEventListener("added", ({ target }) => target.querySelectorAll(selector).forEach(setUp));
}

// Browsers put answers back after Back without an input event, some as late as just after pageshow.
export function followAnswers(react) {
  form.addEventListener("input", react);
  form.addEventListener("change", react);
  addEventListener("pageshow", () => setTimeout(react));
  react();
}

// Browsers post an unfinished or impossible date as a blank. The server must get something that it will refuse.
export const unreadable = () => controlsIn(form).filter((control) => control.validity.badInput);

// With `fileBytes`, only the start of each file, which is enough to tell its kind.
function entries(fileBytes) {
  const all = new FormData();
  for (const [name, value] of new FormData(form)) {
    if (fileBytes && value.name) all.append(name, value.slice(0, fileBytes), value.name);
    else all.append(name, value);
  }
  for (const { name } of unreadable()) all.set(name, "?");
  return all;
}

export function setHidden(name, value) {
  const input = form.querySelector(`[type=hidden][name="${CSS.escape(name)}"]`) ?? form.appendChild(document.createElement("input"));
  Object.assign(input, { type: "hidden", name, value });
}

// Each is awaited before a send, and stops it by giving true.
export const objections = [];

const PATIENCE_MS = 30_000;
const SLOWEST_BYTES_PER_MS = 10;

// Rejects unless the server gave its verdict. A stalled connection counts as a dropped one.
export async function post(query, fileBytes) {
  const sent = entries(fileBytes);
  const files = [...sent.values()].filter((value) => value instanceof File);
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS + bytes / SLOWEST_BYTES_PER_MS);
  try {
    const body = files.length ? sent : new URLSearchParams(sent);
    const headers = { "X-Requested-With": "fetch" };
    const reply = await fetch(new URL(query, address), { method: "POST", headers, body, signal: stop.signal });
    if (reply.status >= 500 || reply.status === 408) throw new Error(`The server answered ${reply.status}`);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return { status: reply.status, nextUrl: reply.redirected && reply.url, page };
  } finally {
    clearTimeout(timer);
  }
}
