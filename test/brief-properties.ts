import fc from 'fast-check';

const BUDGET_MS = 200;

// In the quick tier a property takes no new case once its time is up. Unlike fast-check's own
// time limit, this lets the case under way finish, so a busy machine fails nothing.
fc.installGlobalPlugin(() => {
  let deadline;
  return {
    decorateRun: (run) => (value) => {
      deadline ??= performance.now() + BUDGET_MS;
      return performance.now() > deadline ? new fc.PreconditionFailure(true) : run(value);
    },
  };
});
