import { expect, it } from 'vitest';
import { example, gameData } from '../../../test/siege';
import { advanceTo } from './sim/advance';
import { createBattle } from './sim/create';
import { hashOf } from './sim/state';
import { prepareArena } from './prepare';
import { SIMULATOR_VERSION } from './simulator-version';
import { TICKS_PER_SECOND } from './time';

/** Never change a row: raise SIMULATOR_VERSION, and add one. */
const HASHES = {
  1: { castle: '68a405bb0f577e36', thornhold: 'e8927721d53bb3f6' },
  2: { castle: 'f636dd62513b75a6', thornhold: '7c0db8ca37b405b6' },
  3: { castle: 'bf4e723bc4fafc75', thornhold: '7c0db8ca37b405b6' },
  4: { castle: '55256460ae70fea6', thornhold: '1f1950aa80715c34' },
};

it.each(['castle', 'thornhold'])(
  'is raised whenever ten minutes of %s leave another state',
  async (name) => {
    const scenario = await example(name);
    const battle = createBattle(prepareArena(gameData, scenario), scenario);
    advanceTo(battle, 600 * TICKS_PER_SECOND);
    expect(hashOf(battle.state)).toBe(HASHES[SIMULATOR_VERSION]?.[name]);
  },
);
