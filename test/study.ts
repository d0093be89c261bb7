// The model's claims on more sieges, or on another random stream: npm run study -- [SIEGES] [STREAM]
import { CLAIMS, testClaim } from './model-claims';

const [count = 100, stream = 1] = process.argv.slice(2).map(Number);

console.log(`| Change | Claim | Holds | Effect over ${count} sieges |\n|---|---|---|---|`);
for (const claim of CLAIMS) {
  const { holds, saw } = testClaim(claim, count, stream);
  console.log(
    `| ${claim.change} | ${claim.measure} ${claim.verdict} | ${holds ? 'yes' : 'NO'} | ${saw} |`,
  );
  if (!holds) process.exitCode = 1;
}
