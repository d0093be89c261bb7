import { defineConfig } from 'vitest/config';

const shared = { testTimeout: 180_000, hookTimeout: 180_000, setupFiles: ['test/seed.ts'] };
const SLOW = '{src,cli,server,test,scripts,e2e}/**/*.slow.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['{src,cli,server,test}/**/*.test.ts'],
          exclude: [SLOW],
        },
      },
      { test: { ...shared, name: 'slow', include: [SLOW] } },
      { test: { ...shared, name: 'conformance', include: ['conformance/**/*.test.ts'] } },
    ],
  },
});
