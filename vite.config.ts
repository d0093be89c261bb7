import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the app works under any sub-path of any static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', license: { fileName: 'licences.md' }, assetsInlineLimit: 0 },
});
