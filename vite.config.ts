import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Every address is relative to the page's <base>, so one build serves from any folder of any host.
  base: './',
  cacheDir: '../../dist/cache/vite',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'licences.txt' },
    target: 'es2022',
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
