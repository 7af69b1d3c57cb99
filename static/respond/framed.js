// Tells the page around this frame how tall the form is and what to scroll to. The other half is ../embed.js.

const root = document.documentElement;
let host = null;

function fit(show) {
  parent.postMessage({ formagent: "fit", height: Math.ceil(root.getBoundingClientRect().height), show }, host);
}

const topOf = (element) => element.getBoundingClientRect().top + scrollY;

function start() {
  root.classList.add("fitted");
  new ResizeObserver(() => fit()).observe(root);
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".summary")) fit(topOf(target));
    if (target.matches(".page")) fit(0);
  });
  // Only a page that follows another of ours, such as the thank-you. The first must leave the visitor where they are.
  const follows = document.referrer.startsWith(`${location.origin}/f/`);
  // The observer sleeps while the frame is off the screen, so the first height is sent from here.
  fit(follows ? 0 : undefined);
}

function fillHidden(passed = []) {
  if (location.pathname.includes("/r/")) return; // A correction keeps what the response came with.
  for (const [name, value] of passed) {
    const input = document.querySelector(`input[type=hidden][name="${CSS.escape(name)}"]`);
    if (!input || !value) continue;
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

addEventListener("message", ({ source, origin, data }) => {
  if (host || source !== parent || data?.formagent !== "hello") return;
  host = origin === "null" ? "*" : origin; // A page opened from a file has no origin to address.
  start();
  fillHidden(data.passed);
});

if (parent !== window) parent.postMessage({ formagent: "ready" }, "*");
