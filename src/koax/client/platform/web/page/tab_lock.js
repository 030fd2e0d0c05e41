// Lets only one tab have the saves.
//
// Web Locks need a secure context, so the lock is a connection to an empty IndexedDB database.
// Deleting a database waits until all others have closed it, which they do however they end.

const NAME = "koax-lock";
/** A third tab queues behind the second, and is not told that it is blocked. */
const PATIENCE_MILLISECONDS = 2000;

/** Resolves once no other tab has the lock. Where storage is blocked there is nothing to guard. */
export function becomeOnlyTab(onWaiting) {
  const lock = { held: true, release() {} };
  const timer = setTimeout(onWaiting, PATIENCE_MILLISECONDS);
  return new Promise((resolve) => {
    indexedDB.deleteDatabase(NAME).onblocked = onWaiting;
    // Should two tabs both delete before either opens, the later version waits for the earlier.
    const opening = indexedDB.open(NAME, Date.now());
    opening.onsuccess = () => {
      // The browser takes it away if the site's data is cleared.
      opening.result.onclose = () => (lock.held = false);
      lock.release = () => opening.result.close();
      resolve(lock);
    };
    opening.onerror = () => resolve(opening.error.name === "VersionError" ? becomeOnlyTab(onWaiting) : lock);
  })
    .catch(() => lock)
    .finally(() => clearTimeout(timer));
}
