import { availableParallelism, cpus } from 'node:os';
import type { Row } from './measure';

const PARTS: Record<string, () => Promise<Row[]>> = {
  city: async () => (await import('./city')).cityBench(),
  siege: async () => (await import('./siege')).siegeBench(),
  design: async () => (await import('./design')).designBench(),
  'plan-screen': async () => (await import('./plan-screen')).planScreenBench(),
  'plan-edits': async () => (await import('./plan-edits')).planEditsBench(),
  'siege-screen': async () => (await import('./siege-screen')).siegeScreenBench(),
  'siege-edits': async () => (await import('./siege-edits')).siegeEditsBench(),
  impact: async () => (await import('./impact')).impactBench(),
  'data-screen': async () => (await import('./data-screen')).dataScreenBench(),
  almanac: async () => (await import('./almanac')).almanacBench(),
  files: async () => (await import('./files')).filesBench(),
  replay: async () => (await import('./replay')).replayBench(),
  relay: async () => (await import('./relay')).relayBench(),
  tap: async () => (await import('./tap')).tapBench(),
  resume: async () => (await import('./resume')).resumeBench(),
  commands: async () => (await import('./commands')).commandsBench(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(`No part is called ${unknown}. There are: ${Object.keys(PARTS).join(', ')}.`);

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log('| Work | Measured | Beside | Target |\n|---|---|---|---|');
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  for (const { work, measured, beside = '', target = '' } of await PARTS[name]!()) {
    console.log(`| ${work} | ${measured} | ${beside} | ${target} |`);
  }
}
