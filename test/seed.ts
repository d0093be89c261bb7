import fc from 'fast-check';

// A fixed seed makes a failure repeatable; set BASTIDE_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.BASTIDE_SEED ?? 1) });
