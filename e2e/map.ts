/** Drives the real canvas of any screen, in tile coordinates. */

export const MAP = '[role=application][data-drawn]';
export const mapOf = (page) => page.locator(MAP);

/** Runs in the page. Waits for any frame that is due. */
export async function middleOfTile(host, tile) {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const pixels = (name) => parseFloat(host.style.getPropertyValue(name));
  const { left, top } = host.getBoundingClientRect();
  return {
    x: left + pixels('--origin-x') + (tile.x + 0.5) * pixels('--tile-x'),
    y: top + pixels('--origin-y') + (tile.y + 0.5) * pixels('--tile-y'),
  };
}

export const tilePoint = (page, [x, y]) => mapOf(page).evaluate(middleOfTile, { x, y });

export async function tileSize(page) {
  return (await tilePoint(page, [1, 0])).x - (await tilePoint(page, [0, 0])).x;
}

export async function hoverTile(page, tile) {
  const { x, y } = await tilePoint(page, tile);
  await page.mouse.move(x, y);
}

export async function clickTile(page, tile) {
  const { x, y } = await tilePoint(page, tile);
  await page.mouse.click(x, y);
}

export async function tapTile(page, tile) {
  const { x, y } = await tilePoint(page, tile);
  await page.touchscreen.tap(x, y);
}

export async function dragTiles(page, from, to) {
  await hoverTile(page, from);
  await page.mouse.down();
  await hoverTile(page, to);
  await page.mouse.up();
}

/** Each finger is a pair of tiles, from and to. They all go down, slide and lift together. */
export async function slideFingers(page, ...fingers) {
  const paths = await Promise.all(
    fingers.map((tiles) => Promise.all(tiles.map((tile) => tilePoint(page, tile)))),
  );
  const client = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    client.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (share) =>
    paths.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await touch('touchStart', at(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch('touchMove', at(share));
  await touch('touchEnd', []);
  await client.detach();
}

/** A picture of one tile, to compare with another moment's. */
export async function tilePicture(page, tile) {
  const { x, y } = await tilePoint(page, tile);
  const clip = { x: Math.round(x) - 8, y: Math.round(y) - 8, width: 16, height: 16 };
  return (await page.screenshot({ clip })).toString('base64');
}
