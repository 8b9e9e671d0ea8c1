// What is known of the safety of the player's data: the browser's promise, and the last export.
import { NAME } from "./names.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const KEY = `${NAME} backups`;

/** The times of the last game, the last export and the last "Later". @returns {Record<string, number>} */
export function dates() {
  const never = { played: 0, exported: 0, postponed: 0 };
  try {
    return { ...never, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return never;
  }
}

/** @param {"played" | "exported" | "postponed"} what */
export function note(what) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...dates(), [what]: Date.now() }));
  } catch {
    // With no room for the note, the reminder only comes sooner or later than it would.
  }
}

export function isExportDue() {
  const { played, exported, postponed } = dates();
  return played > exported && Date.now() - Math.max(exported, postponed) > WEEK_MS;
}

/** Whether the browser has promised not to clear the data unasked. */
export const isPersistent = async () => (await navigator.storage?.persisted?.()) ?? false;

export const askToPersist = async () => (await navigator.storage?.persist?.()) ?? false;
