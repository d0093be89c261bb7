const RECENT_ITEMS = 32;

/** A list that grows cheaply, and whose `items` is a new array only when it has changed, as a screen needs. */
export class GrowingList<Item> {
  private readonly all: Item[] = [];
  private copy?: Item[];

  get items(): Item[] {
    return (this.copy ??= [...this.all]);
  }

  get length(): number {
    return this.all.length;
  }

  /** Takes back the last item that matches, among the latest few, and gives it. */
  takeBack(matches: (item: Item) => boolean, ...replacement: Item[]): Item | undefined {
    const recent = this.all.slice(-RECENT_ITEMS);
    const index = recent.findLastIndex(matches);
    if (index < 0) return undefined;
    this.copy = undefined;
    return this.all.splice(index - recent.length, 1, ...replacement)[0];
  }

  add(items: Item[], replacesAll = false): void {
    if (replacesAll) this.all.length = 0;
    for (const item of items) this.all.push(item);
    if (replacesAll || items.length > 0) this.copy = undefined;
  }
}
