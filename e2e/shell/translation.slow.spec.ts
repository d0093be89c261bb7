import { expect } from '@playwright/test';
import { button, tab, test } from '../page';
import { gold, visit } from '../plan/planner';

/** As Chrome does: each text node, now and later, is replaced by two nested `font` elements. */
function translate() {
  const replaceText = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (node.parentElement.closest('font, svg, option, style, noscript')) continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(node.data);
      node.replaceWith(outer);
    }
  };
  new MutationObserver(replaceText).observe(document.body, { childList: true, subtree: true });
  replaceText();
}

test('a translated page follows every change', async ({ page }) => {
  await visit(page);
  await tab(page, 'Build order').click();
  await page.evaluate(translate);
  const before = await gold(page).textContent();
  await page.getByRole('radio', { name: '5' }).first().check();
  await expect(gold(page)).not.toHaveText(before);
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  const translated = await page.getByRole('main').textContent();

  await page.reload();
  await tab(page, 'Build order').click();
  await expect.poll(() => page.getByRole('main').textContent()).toBe(translated);
});
