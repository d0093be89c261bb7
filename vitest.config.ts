import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const SLOW = '{src,cli,server,test,scripts,e2e}/**/*.slow.test.ts';
const ENGINE = 'src/engine/**/*.test.ts';

export default defineConfig(({ mode }) => {
  const isQuick = mode === 'quick';
  const setupFiles = ['test/seed.ts', ...(isQuick ? ['test/brief-properties.ts'] : [])];
  const project = (
    name: string,
    options: TestProjectInlineConfiguration['test'],
  ): TestProjectInlineConfiguration => ({
    test: {
      name,
      testTimeout: 180_000,
      hookTimeout: 180_000,
      setupFiles,
      provide: { isQuick },
      ...options,
    },
  });

  return {
    test: {
      maxWorkers: '100%',
      projects: [
        // The engine is pure, so its test files can share one loaded and warmed-up copy of it.
        project('engine', { include: [ENGINE], exclude: [SLOW], isolate: false }),
        project('app', { include: ['src/**/*.test.ts'], exclude: [ENGINE, SLOW], pool: 'threads' }),
        // These need a build.
        project('programs', {
          include: ['{cli,server,test}/**/*.test.ts'],
          exclude: [SLOW],
          isolate: false,
        }),
        project('slow', { include: [SLOW] }),
        project('conformance', { include: ['conformance/**/*.test.ts'] }),
      ],
    },
  };
});
