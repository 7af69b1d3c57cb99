// Tells screen readers what is new in the chat, each thing once. The thread itself is not a live region, since the
// socket replaces whole runs, and all of them after a reconnection.

const NEWS = ".working > span, .step.running > span:first-of-type, .reply, .unmet";
const MOST_KEPT = 30;

const log = document.getElementById("progress");
const told = new Set();

function wordsOf(part) {
  const lines = part.children.length ? part.querySelectorAll("p, strong, li") : [part];
  return [...lines].map((line) => line.textContent).join(" ");
}

function takeNews() {
  const news = [];
  for (const part of document.getElementById("runs").querySelectorAll(NEWS)) {
    const words = wordsOf(part);
    const key = `${part.closest(".run").id} ${words}`;
    if (!told.has(key)) news.push(words);
    told.add(key);
  }
  return news;
}

export function announce(words) {
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.children.length > MOST_KEPT) log.firstElementChild.remove();
}

export const announceNews = () => takeNews().forEach(announce);

// What came with a form's page is not news. The home page leads to /chat/, with a run that has only just begun.
if (!location.pathname.startsWith("/chat/")) takeNews();
