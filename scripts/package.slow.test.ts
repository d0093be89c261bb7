import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../test/bastide';
import { cityRules } from '../test/data';
import { pageOf } from '../test/rules-page';

const SLOW = 900_000;

function run(cwd, command, ...words) {
  return execFileSync(command, words, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

function packed() {
  const folder = scratchFolder();
  run('.', 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(process.cwd()).href}`],
])(
  'installed from %s outside the checkout, bastide serves the app and runs every command',
  async (_, source) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'package.json'), '{}');
    run(home, 'npm', 'install', '--no-audit', '--no-fund', source());
    const bin = join(home, 'node_modules/.bin/bastide');
    const data = 'node_modules/bastide/dist/app/data';
    const plan = `${data}/plans/thornhold.plan.json`;
    const bastide = (...words) => run(home, bin, ...words);

    expect(bastide('check', bastide('link', plan).trim())).toContain('4,175 gold');
    expect(JSON.parse(bastide('order', plan, '--json')).gold).toBe(4175);
    expect(JSON.parse(bastide('walls', plan)).format).toBe('bastide-plan');
    expect(JSON.parse(bastide('siege', 'skirmish', '--runs', '2', '--json')).runs).toHaveLength(2);
    expect(bastide('teleports', '--from', '67,112')).toContain('closed gate 4');
    expect(JSON.parse(bastide('lint', '--json')).findings).toHaveLength(2);
    expect(JSON.parse(bastide('impact', data, plan, '--json')).changes).toEqual([]);
    expect(bastide('docs')).toContain('Guild Hall');
    writeFileSync(join(home, 'page.md'), pageOf(cityRules));
    bastide('import', 'page.md', '--out', 'imported');
    expect(bastide('check', plan, '--data', 'imported')).toContain('4,175 gold');
    writeFileSync(join(home, 'capture'), Buffer.from('C20005BB00', 'hex'));
    expect(JSON.parse(bastide('decode', 'capture'))).toEqual({ code: 'BB', structures: [] });

    const server = spawn(bin, ['--port', '0'], {
      cwd: home,
      env: { ...process.env, HOME: home, XDG_DATA_HOME: home },
    });
    onTestFinished(() => void server.kill());
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], address));
    expect(script.headers.get('content-type')).toContain('javascript');
    // The install ran under NODE_ENV=test.
    expect(await script.text()).toContain('Minified React error');
    expect(await (await fetch(`${address}data/buildings.json`)).json()).toHaveLength(15);
  },
  SLOW,
);
