import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath, type Plugin } from 'vite';

/** Tells the open app when a file in public/data is saved; src/state/data-files.ts listens. */
const reloadData: Plugin = {
  name: 'reload-data',
  configureServer({ watcher, ws, config }) {
    watcher.on('all', (_, file) => {
      if (normalizePath(file).startsWith(`${config.publicDir}/data/`)) ws.send('bastide:data');
    });
  },
};

export default defineConfig({
  // Relative, so that the app works under any sub-path of any static host.
  base: './',
  plugins: [react(), reloadData],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', license: { fileName: 'licences.md' }, assetsInlineLimit: 0 },
});
