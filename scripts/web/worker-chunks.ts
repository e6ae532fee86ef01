/** WebKit runs a Worker's entry a second time if another chunk imports it, and the two copies then share no state. */
import type { Plugin, Rolldown } from 'vite';

/** Whatever the entry imports goes in a chunk of its own, where the lazy chunks can find it. */
export const WORKER_CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [{ name: 'worker-core', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') }],
};

export function refuseImportsOfEntry(): Plugin {
  return {
    name: 'refuse-imports-of-entry',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { fileName: entry } of chunks.filter(({ isEntry }) => isEntry)) {
        const importer = chunks.find(({ imports, dynamicImports }) => [...imports, ...dynamicImports].includes(entry));
        if (importer)
          this.error(`${importer.fileName} imports the Worker's entry ${entry}, which WebKit would run twice`);
      }
    },
  };
}
