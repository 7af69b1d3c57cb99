// What the widgets' scripts share.

export function make(tag, attributes = {}, ...children) {
  const node = /^(svg|path)$/.test(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Conditions and saving listen for this, and a value set by a script does not send it.
export function announceChange(control) {
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

// Every word of the search, whatever its case, width or accents.
export function matches(text, search) {
  const haystack = plain(text);
  return plain(search).split(/\s+/).every((word) => haystack.includes(word));
}

// A stand-in takes the label, the notes and the summary's link from the control that still holds the answer.
export function standIn(substitute, control) {
  const id = control.id;
  control.removeAttribute("id");
  substitute.id = id;
  const notes = control.getAttribute("aria-describedby");
  if (notes) substitute.setAttribute("aria-describedby", notes);
}
