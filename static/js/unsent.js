// Inputs that the server has not taken, kept in the browser so that they outlast the page.
// Each batch has a record of its own, so that two tabs never overwrite each other's.

import { remove, store, storedUnder } from "./storage.js";

const PREFIX = "unsent:";

/** False if the browser will not store it. */
export const keep = (record) => store(PREFIX + record.batch.batch, record);

export function forget(batch) {
  for (const [key, record] of storedUnder(PREFIX)) if (record.batch?.batch === batch.batch) remove(key);
}

export const allUnsent = () => storedUnder(PREFIX).map(([, record]) => record).filter(({ batch }) => batch);
