// Lists what scrolls sideways, is cut off or out of reach, or will not keep still.
() => {
  const faults = [];
  const name = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 120);
  const isShown = (element) => element.checkVisibility() && !element.closest(".visually-hidden, .skip-link");
  const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
  const root = document.documentElement;
  if (!innerWidth) return faults; // A frame that is not shown.

  // WCAG lets a table of data scroll in both directions.
  const isTableFrame = (element) => element.querySelector(":scope > table");
  for (const element of document.querySelectorAll("html, body *:not(input, select, textarea)")) {
    const overflows = element.scrollWidth > element.clientWidth + 1;
    if (overflows && (element === root || scrolls(element, "X")) && !isTableFrame(element)) {
      faults.push(`scrolls sideways: ${name(element)}`);
    }
  }

  for (const control of document.querySelectorAll("a, button, input, select, textarea, summary, h1, h2, iframe")) {
    if (!isShown(control) || control.closest("table")) continue;
    const box = control.getBoundingClientRect();
    if (box.left < -1 || box.right > root.clientWidth + 1) faults.push(`off the screen: ${name(control)}`);
    const spills = control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 2;
    if (spills && control.matches("button, .button")) faults.push(`too small for its text: ${name(control)}`);
  }

  for (const row of document.querySelectorAll("nav, header, .card, .button-row, [role=group]")) {
    if (isShown(row) && row.scrollWidth > row.clientWidth + 1) faults.push(`spills over its neighbours: ${name(row)}`);
  }

  for (const layer of document.querySelectorAll(":popover-open, dialog[open]")) {
    const { top, bottom } = layer.getBoundingClientRect();
    if (top < -1 || bottom > innerHeight + 1) faults.push(`taller than the screen: ${name(layer)}`);
  }
  for (const { effect } of document.getAnimations()) faults.push(`moves despite reduced motion: ${name(effect.target)}`);
  return faults;
}
