// What outlives a reload, and is shared with the browser's other tabs. If storage is refused, it lasts as long as the page.

const unstored = new Map();
const onShow = new Map(); // each slot's draft, as this tab last knew it

export function recall(name, fallback = null) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(name)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

const asStored = (slot) => JSON.stringify(recall(slot));

// Each slot keeps one draft, for the moment of the game that it was begun in.
export function draft(turn, blank, slot = "draft") {
  const kept = recall(slot);
  const value = kept?.turn === turn ? kept.value : blank;
  onShow.set(slot, asStored(slot));
  function save() {
    remember(slot, { turn, value });
    onShow.set(slot, asStored(slot));
  }
  return { value, save };
}

// Whether another tab has changed a draft since this was last asked.
export function draftsChanged() {
  const changed = [...onShow].filter(([slot, known]) => known !== asStored(slot));
  for (const [slot] of changed) onShow.delete(slot);
  return changed.length > 0;
}
