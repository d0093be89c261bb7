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

  add(items: Item[], replacesAll = false): void {
    if (replacesAll) this.all.length = 0;
    for (const item of items) this.all.push(item);
    if (replacesAll || items.length > 0) this.copy = undefined;
  }
}
