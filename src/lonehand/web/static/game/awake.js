// At a real table the player's hands are on the cards, and the screen would go dark between rolls.
let wanted = false;
/** @type {Promise<WakeLockSentinel | null>} */
let held = Promise.resolve(null);

/** @param {WakeLockSentinel | null} lock */
async function adjust(lock) {
  const holding = lock && !lock.released;
  if (wanted && !holding && !document.hidden) return (await navigator.wakeLock?.request("screen")) ?? null;
  if (!wanted && holding) await lock.release();
  return lock;
}

/** A browser may refuse, to save the battery or on plain HTTP. @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  held = held.then(adjust).catch(() => null);
}

// The lock is lost whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
