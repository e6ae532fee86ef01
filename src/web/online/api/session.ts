/** What the server offers, and who this browser is to it. The token itself is in a cookie that no script can read. */
import type { ServerInfo, User } from '../../../online/accounts.ts';
import { InputError } from '../../../rules/errors.ts';
import { observable } from '../../lib/observable.ts';
import { call } from './http.ts';

interface Session {
  /** Once known it is kept, so that a game stays on the screen while the network is away. */
  readonly server?: ServerInfo;
  readonly error?: unknown;
  readonly failures: number;
}

export const session = observable<Session>({ failures: 0 });

let latest: Promise<ServerInfo> | undefined;

async function fetchSession(): Promise<ServerInfo> {
  const asked = (latest = call('server'));
  try {
    const server = await asked;
    if (asked === latest) session.set({ server, failures: 0 });
    return server;
  } catch (error) {
    if (asked === latest) session.set({ ...session.get(), error, failures: session.get().failures + 1 });
    throw error;
  }
}

export async function refreshSession(): Promise<void> {
  await fetchSession().catch(() => undefined);
}

/** Finishes becoming a guest, signing in or pairing. */
export async function enter(entering: Promise<User>): Promise<void> {
  const { id } = await entering;
  const server = await fetchSession();
  if (server.user?.id !== id) throw new InputError('no-cookies', 'the browser did not keep the cookie');
  session.set({ server, failures: 0 });
}
