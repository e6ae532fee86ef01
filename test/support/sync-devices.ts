/** Devices for tests of sync in Node: the page's own storage code, each on its own IndexedDB, and the server's on SQLite. */
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { syncRequest } from '../../src/online/sync.ts';
import { createGuest } from '../../src/server/accounts/users.ts';
import { describeAccount } from '../../src/server/sync/accounts.ts';
import { exchange } from '../../src/server/sync/exchange.ts';

// The storage module listens for the page closing as soon as it is loaded.
vi.stubGlobal('addEventListener', () => undefined);
const { Records } = await import('../../src/web/storage/records.ts');
const { Replica } = await import('../../src/web/sync/replica.ts');
const formats = await (await import('../../src/web/storage/known-formats.ts')).knownFormats();

export const formatOf = (collection) => formats.find(({ name }) => name === collection);

export async function newUser(database, name = 'Ann') {
  return { id: (await createGuest(database, name)).user.id, name };
}

let writes = 0;

export class Device {
  records = new Records(() => undefined);
  /** Stands between a tab and the server: it may fail, or act while the request is away. */
  network = (send) => send();
  tabs = [];

  static async open(database, user) {
    const device = Object.assign(new Device(), { database, user });
    globalThis.indexedDB = new IDBFactory();
    await device.records.count('games');
    device.reload();
    return device;
  }

  /** Opens two tabs afresh, perhaps of a release that knows other formats. */
  reload(known = formats) {
    const server = {
      account: () => describeAccount(this.database.db, this.user.id),
      exchange: (request) => this.network(() => exchange(this.database, syncRequest.parse(request))),
    };
    this.tabs = [0, 1].map(() => new Replica({ records: this.records, formats: known, server, onChanges() {} }));
  }

  async sync(tab = 0) {
    if (!(await this.tabs[tab].claim(this.user))) throw new Error("the records are someone else's");
    await this.tabs[tab].sync(this.user);
    return this.tabs[tab].obstacles;
  }

  /** With no value, it deletes. */
  async put(collection, id, value, more = {}) {
    const record = {
      collection,
      id,
      version: formatOf(collection)?.version,
      revision: `r${++writes}`,
      updated: writes,
    };
    await this.records.write([collection, id], value && { ...record, value, ...more });
    for (const tab of this.tabs) tab.noteChange({ collection, id });
  }

  async get(collection, id) {
    return (await this.records.get([collection, id]))?.value;
  }

  /** The values of a collection, by id. */
  async all(collection) {
    return Object.fromEntries((await this.records.list(collection)).map(({ id, value }) => [id, value]));
  }
}
