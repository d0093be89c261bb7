import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { exampleId } from '../src/state/documents/config';

/** The hash with which a scenario, given by name, file or link, ends under the built command. */
export function hashInNode(scenario: string): string {
  const words = ['dist/cli/bastide.js', 'siege', scenario, '--json'];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' })).hash;
}

/** That hash for a bundled scenario, and where the app has the scenario. */
export function inNode(name: string): { hash: string; address: string } {
  const scenario = JSON.parse(readFileSync(`public/data/scenarios/${name}.scenario.json`, 'utf8'));
  return { hash: hashInNode(name), address: `#/siege/${exampleId(scenario)}` };
}
