// Runs in every page of the tour. `untilSettled` waits until nothing on the page is about to be replaced.
{
  let hasHeard = false;
  addEventListener("htmx:wsAfterMessage", () => (hasHeard = true));

  const isLoaded = ({ src, contentDocument: page }) =>
    page.URL === src && page.readyState === "complete" && [...page.querySelectorAll("[rel=stylesheet]")].every((link) => link.sheet);
  const isSettled = () =>
    document.readyState === "complete" &&
    (hasHeard || !document.querySelector("[ws-connect]")) &&
    !document.querySelector(".htmx-request, .sending") &&
    [...document.querySelectorAll("iframe[src]")].every(isLoaded);

  window.untilSettled = async () => {
    for (let tries = 0; !isSettled(); tries++) {
      if (tries > 2000) throw new Error("The page never settled.");
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    // Good news stays while it has the focus.
    document.querySelector(".toast.success button")?.focus();
  };
}
