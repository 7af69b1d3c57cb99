// Runs in the page that embeds a form, and fits the frame to it. The other half is respond/framed.js.

(() => {
  const server = new URL(document.currentScript.src).origin;
  const ROOM_ABOVE = 96; // for a site's own fixed header
  const frames = () => [...document.querySelectorAll("iframe")];

  // Of this page's address, the form is told only the parameters that its frame lists in data-pass.
  function greet(frame) {
    const listed = frame.dataset.pass?.split(" ") ?? [];
    const passed = [...new URLSearchParams(location.search)].filter(([name]) => listed.includes(name));
    frame.contentWindow.postMessage({ formagent: "hello", passed }, server);
  }

  function bringIntoView(frame, top) {
    const onScreen = frame.getBoundingClientRect().top + top;
    if (onScreen >= ROOM_ABOVE && onScreen < innerHeight / 2) return;
    // Unlike scrollTo, this also works in a part of the page that scrolls by itself.
    frame.style.scrollMarginTop = `${ROOM_ABOVE - top}px`;
    frame.scrollIntoView({ block: "start" });
  }

  addEventListener("message", ({ origin, source, data }) => {
    const frame = origin === server && frames().find((frame) => frame.contentWindow === source);
    if (!frame) return;
    if (data?.formagent === "ready") greet(frame);
    if (data?.formagent === "leave" && /^https?:\/\//i.test(data.address)) location.assign(data.address);
    if (data?.formagent !== "fit") return;
    if (data.height > 0) frame.style.height = `${data.height}px`;
    if (Number.isFinite(data.show)) bringIntoView(frame, data.show);
  });

  // These may have said "ready" before this script was here. One that is still blank will say it later.
  const isOurs = (frame) => frame.src.startsWith(`${server}/f/`) && frame.contentDocument?.URL !== "about:blank";
  frames().filter(isOurs).forEach(greet);
})();
