import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // All else is bundled: libsql has native binaries, and is the installed package's only dependency.
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: {
        bastide: 'cli/main.ts',
        'battle-worker': 'server/battle-worker.ts',
        'rules-worker': 'server/rules-worker.ts',
        'tap-watcher': 'server/tap/watcher.ts',
        'trial-worker': 'cli/commands/siege/trial-worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
