import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Tells the open app when a file in public/data is saved; src/state/data-files.ts listens. */
const reloadData: Plugin = {
  name: 'reload-data',
  configureServer({ watcher, ws, config }) {
    watcher.on('all', (_, file) => {
      if (normalizePath(file).startsWith(`${config.publicDir}/data/`)) ws.send('bastide:data');
    });
  },
};

/** Under a shell's own NODE_ENV, the build would be React's slow one, with no offline use. */
const alwaysProduction: Plugin = {
  name: 'always-production',
  apply: 'build',
  config: () => void (process.env.NODE_ENV = 'production'),
};

/** Writes the web manifest, and builds the service worker with the list of files to store. */
const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/offline',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
  injectManifest: {
    injectionPoint: 'self.BUILT_FILES',
    rollupFormat: 'iife',
    globPatterns: ['**/*.{html,js,css,json,svg,png,woff2}'],
    // The worker finds the examples through their folders' indexes.
    globIgnores: ['data/**/*.{plan,scenario}.json'],
  },
  manifest: {
    name: 'Bastide',
    short_name: 'Bastide',
    description: 'Plan a guild city and rehearse a castle siege.',
    theme_color: '#14181d',
    background_color: '#14181d',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

/** Keeps text up to date under a browser's page translation. */
const jsxRuntime = fileURLToPath(new URL('src/components/ui/jsx-runtime.ts', import.meta.url));

export default defineConfig({
  // Relative, so that the app works under any sub-path of any static host.
  base: './',
  plugins: [alwaysProduction, react({ jsxImportSource: 'bastide' }), reloadData, offline],
  resolve: { alias: [{ find: /^bastide\/jsx(-dev)?-runtime$/, replacement: jsxRuntime }] },
  worker: { format: 'es' },
  build: { outDir: 'dist/app', license: { fileName: 'licences.md' }, assetsInlineLimit: 0 },
});
