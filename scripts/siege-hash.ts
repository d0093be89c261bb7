import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { exampleId } from '../src/state/documents/shelf';

/** The hash with which a bundled scenario ends under the built command, and where the app has that scenario. */
export function inNode(name: string): { hash: string; address: string } {
  const words = ['dist/cli/bastide.js', 'siege', name, '--json'];
  const { hash } = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
  const scenario = JSON.parse(readFileSync(`public/data/scenarios/${name}.scenario.json`, 'utf8'));
  return { hash, address: `#/siege/${exampleId(scenario)}` };
}
