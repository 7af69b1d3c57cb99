// Where unsent answers are kept. A tab has its own copy, and a tab that has none takes over the newest on the device.

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
const [, , slug, kind, person] = location.pathname.split("/");
const PLACE = `formagent:${kind === "p" ? `/p/${person}` : `/f/${slug}`}`; // Children with personal links share tablets.
const isFresh = (draft) => Date.now() - draft?.at < KEPT_FOR_MS;
const ownKey = `${PLACE} ${Math.random()}`;
// What was typed on top of answers saved for later belongs to that save, and not to a newer one from another device.
const base = document.querySelector("[name=_saved]")?.value;
let takenOver;

export function readDraft() {
  let draft;
  try {
    draft = JSON.parse(sessionStorage.getItem(PLACE));
    const hasOwn = draft?.entries;
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PLACE))) {
      const other = { ...JSON.parse(localStorage[key]), key };
      if (!isFresh(other)) localStorage.removeItem(key);
      else if (!hasOwn && !(draft?.at > other.at)) draft = other;
    }
  } catch {
    draft = history.state?.draft; // Where storage is blocked, the tab's history still outlasts a reload.
  }
  takenOver = draft?.key;
  return isFresh(draft) && draft.entries && (draft.base === base || !document.forms.length) && draft;
}

// Without entries, it only notes that this tab is done with what was saved until now.
export function writeDraft(content) {
  const draft = { ...content, base, at: Date.now(), key: ownKey };
  try {
    sessionStorage.setItem(PLACE, JSON.stringify(draft));
    localStorage.removeItem(takenOver);
    if (content) localStorage.setItem(ownKey, JSON.stringify(draft));
    else localStorage.removeItem(ownKey);
  } catch {
    try {
      history.replaceState({ ...history.state, draft }, "");
    } catch {
      // Safari limits how often. The next keystroke saves again.
    }
  }
}
