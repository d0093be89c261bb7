import { defineConfig } from 'vitest/config';

const shared = { testTimeout: 180_000, hookTimeout: 180_000, setupFiles: ['test/seed.ts'] };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: 'unit', include: ['{src,cli,server,test}/**/*.test.ts'] } },
      { test: { ...shared, name: 'package', include: ['scripts/package.test.ts'] } },
      { test: { ...shared, name: 'conformance', include: ['conformance/**/*.test.ts'] } },
    ],
  },
});
