import { inject } from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    isQuick: boolean;
  }
}

/** Checks that a property has met every kind of case. The quick tier tries too few for that. */
export function afterAllCases(check: () => void): void {
  if (!inject('isQuick')) check();
}
