export interface Readable<T> {
  readonly value: T;
  /** Returns a function that unsubscribes. */
  subscribe: (listener: () => void) => () => void;
}

/** A value that tells its listeners when it is replaced. */
export class Signal<T> implements Readable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
}
