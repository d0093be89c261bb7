import { describe, expect, it } from 'vitest';
import { pendingGateOrders, pendingMarkers } from './script-orders';

const attack = (group, x) => ({ action: 'attack', group, x, y: 114 });
const at = (second, command) => ({ when: { second }, ...command });

describe('pendingMarkers', () => {
  const marker = { alliance: 1, group: 1, order: 'attack', x: 93, y: 114 };
  const pending = (attacking, second, queued = [], defender = 0) => {
    const scripts = [[], attacking].map((lines) => ({
      script: { attacking: lines, defending: [] },
    }));
    return pendingMarkers({ alliances: scripts }, { view: { second }, defender, queued });
  };
  const order = at(10, attack(1, 93));

  it('shows an order from the second before it until it leaves the queue', () => {
    expect(pending([order], 9)).toEqual([]);
    expect(pending([order], 9.1)).toEqual([marker]);
    expect(pending([order], 12, [marker])).toEqual([marker]);
    expect(pending([order], 12)).toEqual([]);
  });

  it('puts a new order in the place of one that waits', () => {
    expect(pending([order], 10, [{ ...marker, x: 67 }])).toEqual([marker]);
  });

  it('leaves out what is handed back, or written for the other role', () => {
    expect(pending([at(11, { action: 'release', group: 1 }), order], 11, [marker])).toEqual([]);
    expect(pending([order], 10, [], 1)).toEqual([]);
  });
});

it("shows the defender's order for a gate until its second has run", () => {
  const lever = at(10, { action: 'open', gate: 4 });
  const alliances = [[lever], []].map((defending) => ({ script: { defending } }));
  const pending = (second, defender = 0) =>
    pendingGateOrders({ alliances }, { view: { second }, defender });
  expect([9, 9.1, 10, 10.1].map((second) => pending(second))).toEqual([[], [lever], [lever], []]);
  expect(pending(10, 1)).toEqual([]);
});
