import { CLAIMS } from './model-claims';

const seeds = Number(process.argv[2] ?? 60);

console.log(`| Claim | Holds | Seen over ${seeds} seeds |\n|---|---|---|`);
for (const [claim, check] of Object.entries(CLAIMS)) {
  const { holds, saw } = check(seeds);
  console.log(`| ${claim} | ${holds ? 'yes' : 'NO'} | ${saw} |`);
  if (!holds) process.exitCode = 1;
}
