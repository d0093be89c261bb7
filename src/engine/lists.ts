/** The items that share each key, with keys in the order first met. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

/** The first item with the lowest score. */
export function lowestBy<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score < lowest) {
      best = item;
      lowest = score;
    }
  }
  return best;
}

/** What people call the row with this id, or the id where no row has it. */
export function nameById(rows: readonly { id: string; name: string }[], id: string): string {
  return rows.find((row) => row.id === id)?.name ?? id;
}
