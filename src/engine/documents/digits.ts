import { sumOf } from '../lists';

/**
 * Packs values into one big number, each as a digit in a radix of its own, so that a choice among
 * 53 takes log₂ 53 bits and not 6. The reader must ask for the same radixes in the same order.
 */
export class DigitWriter {
  private readonly choices: { from: bigint; share: bigint; radix: bigint }[] = [];

  digit(value: number | bigint, radix: number | bigint): void {
    this.choices.push({ from: BigInt(value), share: 1n, radix: BigInt(radix) });
  }

  /** A choice with whole weights: the heavier, the fewer bits. This is an asymmetric numeral system. */
  weighted(chosen: number, weights: number[]): void {
    const [from, radix] = [weights.slice(0, chosen), weights].map((some) => BigInt(total(some)));
    this.choices.push({ from: from!, share: BigInt(weights[chosen]!), radix: radix! });
  }

  flag(value: boolean): void {
    this.digit(value ? 1 : 0, 2);
  }

  /** A whole number of any size, the smaller the shorter: digits in `radix`, each with a flag. */
  count(value: number, radix = 2): void {
    for (let rest = value; rest > 0; rest = Math.floor((rest - 1) / radix)) {
      this.flag(true);
      this.digit((rest - 1) % radix, radix);
    }
    this.flag(false);
  }

  /** Which `chosen.size` of `size` places are chosen, as the set's rank among all such sets. */
  subset(chosen: ReadonlySet<number>, size: number): void {
    let rank = 0n;
    walkSubset(size, chosen.size, (place, setsWithout) => {
      if (chosen.has(place)) rank += setsWithout;
      return chosen.has(place);
    });
    this.digit(rank, binomial(size, chosen.size));
  }

  bytes(): Uint8Array {
    const number = this.choices.reduceRight(
      (later, { from, share, radix }) => (later / share) * radix + from + (later % share),
      0n,
    );
    const bytes: number[] = [];
    for (let rest = number; rest > 0n; rest >>= 8n) bytes.push(Number(rest & 255n));
    return Uint8Array.from(bytes);
  }
}

export class DigitReader {
  private rest: bigint;

  constructor(bytes: Uint8Array) {
    this.rest = bytes.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);
  }

  get finished(): boolean {
    return this.rest === 0n;
  }

  digit(radix: number): number {
    return Number(this.take(BigInt(radix)));
  }

  weighted(weights: number[]): number {
    let [chosen, within] = [0, this.digit(total(weights))];
    while (within >= weights[chosen]!) within -= weights[chosen++]!;
    this.rest = this.rest * BigInt(weights[chosen]!) + BigInt(within);
    return chosen;
  }

  flag(): boolean {
    return this.digit(2) === 1;
  }

  count(radix = 2): number {
    let value = 0;
    for (let scale = 1; this.flag(); scale *= radix) value += (this.digit(radix) + 1) * scale;
    return value;
  }

  subset(count: number, size: number): Set<number> {
    if (count > size) throw new RangeError('More chosen than there are places');
    let rank = this.take(binomial(size, count));
    const chosen = new Set<number>();
    walkSubset(size, count, (place, setsWithout) => {
      if (rank < setsWithout) return false;
      rank -= setsWithout;
      chosen.add(place);
      return true;
    });
    return chosen;
  }

  private take(radix: bigint): bigint {
    const digit = this.rest % radix;
    this.rest /= radix;
    return digit;
  }
}

function total(weights: number[]): number {
  return sumOf(weights, (weight) => weight);
}

function binomial(size: number, count: number): bigint {
  let sets = 1n;
  for (let taken = 0; taken < count; taken++)
    sets = (sets * BigInt(size - taken)) / BigInt(taken + 1);
  return sets;
}

/** Asks of each place in turn whether it is chosen, given how many sets remain if it is not. */
function walkSubset(
  size: number,
  count: number,
  isChosen: (place: number, setsWithout: bigint) => boolean,
): void {
  let sets = binomial(size, count);
  for (let place = 0, left = count; left > 0; place++) {
    const setsWith = (sets * BigInt(left)) / BigInt(size - place);
    if (isChosen(place, sets - setsWith)) [sets, left] = [setsWith, left - 1];
    else sets -= setsWith;
  }
}
