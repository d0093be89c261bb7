import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // Everything is bundled, so the installed package has no dependencies to fetch.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { bastide: 'cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
