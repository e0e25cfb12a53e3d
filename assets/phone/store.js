// What outlives a reload. Some browsers refuse storage, and then it lasts as long as the page.

const memory = new Map();

export function recall(name, fallback = null) {
  try {
    return memory.get(name) ?? JSON.parse(localStorage.getItem(name)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(name, value) {
  memory.set(name, value);
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The copy in memory will do.
  }
}

// Each slot keeps one draft, for the moment of the game that it was begun in.
export function draft(turn, blank, slot = "draft") {
  const kept = recall(slot);
  const value = kept?.turn === turn ? kept.value : blank;
  return { value, save: () => remember(slot, { turn, value }) };
}
