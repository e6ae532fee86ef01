/** What the Worker can ask of the page and of the network. */
import { InputError } from '../../rules/errors.ts';
import { valueOf } from '../../rules/reply.ts';
import type { CallPage, PageApi } from './protocol.ts';

let link: { root: string; callPage: CallPage };

export function connectToPage(root: string, callPage: CallPage): void {
  link = { root, callPage };
}

export async function callPage<Method extends keyof PageApi>(
  method: Method,
  name: string,
): Promise<Awaited<ReturnType<PageApi[Method]>>> {
  return valueOf(await link.callPage(method, name)) as Awaited<ReturnType<PageApi[Method]>>;
}

export async function download(path: string): Promise<Uint8Array> {
  try {
    const response = await fetch(new URL(path, link.root));
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // To the user a lost connection and a missing file come to the same.
  }
  throw new InputError('cannot-download', 'the word data could not be fetched: check your connection and try again');
}

/** A file of the data folder. */
export const readData = (path: string): Promise<Uint8Array> => download(`data/${path}`);
