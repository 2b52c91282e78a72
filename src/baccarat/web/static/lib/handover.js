/**
 * A page takes its words as it loads, so a change of language loads it again. Work that is kept
 * nowhere else crosses over in the history entry, which needs no leave to store anything.
 */

/** @type {Map<string, () => unknown>} */
const givers = new Map();
/** @type {Record<string, any> | undefined} */
const handed = globalThis.history?.state?.handed;
if (handed) history.replaceState(null, "");

/** Whether this page is carrying on from itself, and is no new arrival. */
export const resumed = Boolean(handed);

/**
 * Gives what `give` gave as the page was loaded again, if it was.
 * @template T @param {string} name @param {() => T} give @returns {T | undefined}
 */
export function carry(name, give) {
  givers.set(name, give);
  return handed?.[name];
}

export function loadAgain() {
  const given = Object.fromEntries([...givers].map(([name, give]) => [name, give()]));
  history.replaceState({ handed: { ...handed, ...given } }, "");
  location.reload();
}
