/** What the Worker can ask of the page and of the network. */
import { InputError } from '../../rules/errors.ts';
import { type AskPage, type PageApi, valueOf } from './protocol.ts';

let link: { root: string; askPage: AskPage };

export function connectToPage(root: string, askPage: AskPage): void {
  link = { root, askPage };
}

export async function askPage<Method extends keyof PageApi>(
  method: Method,
  name: string,
): Promise<Awaited<ReturnType<PageApi[Method]>>> {
  return valueOf(await link.askPage(method, name)) as Awaited<ReturnType<PageApi[Method]>>;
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

/** Keeps the last few things made, by key. A failure is not kept, so the next call tries again. */
export function recentResults<T>(most: number): (key: string, make: () => Promise<T>) => Promise<T> {
  const kept = new Map<string, Promise<T>>();
  return (key, make) => {
    const result = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, result);
    if (kept.size > most) kept.delete(kept.keys().next().value!);
    result.catch(() => kept.get(key) === result && kept.delete(key));
    return result;
  };
}
