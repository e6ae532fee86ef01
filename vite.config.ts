import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { refuseImportsOfEntry, WORKER_CHUNKS } from './scripts/web/worker-chunks.ts';

export default defineConfig({
  root: 'src/web',
  // Every address is relative to the page's <base>, so one build serves from any folder of any host.
  base: './',
  cacheDir: '../../dist/cache/vite',
  plugins: [react()],
  worker: {
    format: 'es',
    plugins: () => [refuseImportsOfEntry()],
    rolldownOptions: { output: { codeSplitting: WORKER_CHUNKS } },
  },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    // The detector of encodings, which is fetched only to read a file, has 1.1 MB.
    chunkSizeWarningLimit: 1200,
    license: { fileName: 'licences.txt' },
    target: 'es2022',
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Left alone, these small modules would each be a request of their own.
      output: {
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'] },
            { name: 'icons', test: /lucide-react/, minShareCount: 2 },
            { name: 'rules', test: /src[\\/]rules[\\/]/, minShareCount: 2 },
            { name: 'ui', test: /src[\\/]web[\\/](?:ui|lib)[\\/]/, minShareCount: 6 },
          ],
        },
      },
    },
  },
});
