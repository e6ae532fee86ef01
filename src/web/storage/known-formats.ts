import { Collection, type RecordFormat } from './collection.ts';

/** The format of every collection that a `collections.ts` exports. */
export async function knownFormats(): Promise<RecordFormat<unknown>[]> {
  const loaders = Object.values(import.meta.glob<Record<string, unknown>>('../**/collections.ts'));
  const modules = await Promise.all(loaders.map((load) => load()));
  return modules
    .flatMap((module) => Object.values(module))
    .flatMap((value) => (value instanceof Collection ? (value as Collection<unknown>).format : []));
}
