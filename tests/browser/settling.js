// Runs in every page, so that tests can wait for a state and never for a time.
{
  let hasHeard = false;
  addEventListener("htmx:wsAfterMessage", () => (hasHeard = true));

  // A preview that was sent has another address than its frame's.
  const isLoaded = ({ src, contentDocument: page }) =>
    [src, `${src.split("?")[0]}?sent`].includes(page.URL) &&
    page.readyState === "complete" &&
    [...page.querySelectorAll("[rel=stylesheet]")].every((link) => link.sheet);

  // Whether nothing on the page is about to be replaced. The socket's first message redraws much of it.
  window.isSettled = () =>
    document.readyState === "complete" &&
    (hasHeard || !document.querySelector("[ws-connect]")) &&
    !document.querySelector(".htmx-request, .sending") &&
    [...document.querySelectorAll("iframe[src]")].every(isLoaded);

  // "Copied" and good news leave after a few seconds, which a busy machine could miss. Here they stay.
  const later = setTimeout;
  window.setTimeout = (...timer) => (/\/app\/(copy|toasts)\.js/.test(new Error().stack) && timer[1] > 1000 ? 0 : later(...timer));
}
