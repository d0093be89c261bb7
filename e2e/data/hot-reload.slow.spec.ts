import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createServer } from 'vite';
import { clickTile } from '../map';
import { button, test } from '../page';
import { choose, gold, visit } from '../plan/planner';

test('under the development server, a saved data file updates the open plan', async ({ page }) => {
  // Outside the checkout, since Vite does not watch the folder of test results.
  const publicDir = mkdtempSync(join(tmpdir(), 'bastide-'));
  cpSync('public', publicDir, { recursive: true });
  const server = await createServer({
    publicDir,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  try {
    await server.listen();
    await visit(page, server.resolvedUrls.local[0]);
    await choose(page, 'Well');
    await clickTile(page, [-8, 4]);
    await expect(gold(page)).toHaveText('4,225');

    const file = join(publicDir, 'data/charter.json');
    writeFileSync(file, readFileSync(file, 'utf8').replace('"gold": 80', '"gold": 90'));
    await expect(gold(page)).toHaveText('4,235');
    // The page was not loaded again, or the history would be gone.
    await button(page, 'Undo').click();
    await expect(gold(page)).toHaveText('4,185');
  } finally {
    await server.close();
    rmSync(publicDir, { recursive: true });
  }
});
