// What the browser keeps for the server. Storage may be switched off or full.

/** False if the browser will not store it. */
export const store = (key, value) => attempt(() => localStorage.setItem(key, JSON.stringify(value)) ?? true);

export const remove = (key) => attempt(() => localStorage.removeItem(key));

/** Pairs of a key and its value. */
export function storedUnder(prefix) {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) || [];
  return keys.map((key) => [key, attempt(() => JSON.parse(localStorage.getItem(key)))]).filter(([, value]) => value);
}

function attempt(action) {
  try {
    return action();
  } catch {
    return false;
  }
}
