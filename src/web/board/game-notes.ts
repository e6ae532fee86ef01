/**
 * Small facts about games in progress that a reload must not lose. They are kept in `localStorage`, which unlike the
 * database is written at once, even as the page closes. Only the latest are kept, and no backup holds them.
 */
const KEY = 'rackful.table-notes';
const VERSION = 1;
const MOST = 200;

function readAll(): Map<string, unknown> {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '{}') as { version?: number; notes?: [string, unknown][] };
    return new Map(stored.version === VERSION ? stored.notes : []);
  } catch {
    return new Map();
  }
}

export function readNote(name: string): unknown {
  return readAll().get(name);
}

export function writeNote(name: string, value: unknown): void {
  const notes = readAll();
  notes.delete(name);
  notes.set(name, value);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, notes: [...notes].slice(-MOST) }));
  } catch {
    // The game itself is stored elsewhere, and the user is told there if storage is refused.
  }
}
