import { produce } from 'immer';
import { Surface } from '../src/engine/siege/map/battlefield';
import { drawnCastle } from '../src/engine/siege/map/castle';
import { encodeRuns } from '../src/engine/siege/map/terrain-runs';
import { grown, rectAt, tilesIn, xOf, yOf, type Point } from '../src/engine/siege/map/tiles';
import { ORDER_KINDS } from '../src/engine/siege/model/command';
import type { Scenario } from '../src/engine/siege/scenario';
import { minutesOf } from '../src/engine/siege/sim/create';
import { gameData } from '../test/siege';

const LONGEST_SCRIPT = 1000;

function scripted(scenario: Scenario, placeOf: (line: number) => Point): Scenario {
  const seconds = 60 * minutesOf({ data: gameData }, scenario);
  return produce(scenario, ({ alliances }) => {
    alliances[1]!.script.attacking = Array.from({ length: LONGEST_SCRIPT }, (_, line) => ({
      when: { second: Math.floor((line * seconds) / LONGEST_SCRIPT) },
      action: ORDER_KINDS[line % ORDER_KINDS.length]!,
      group: 1 + (line % alliances[1]!.groups.length),
      ...placeOf(line),
    }));
  });
}

/** The longest script allowed, and the dearest: each line needs routes to a new place. */
export function withScatteredMarkers(scenario: Scenario): Scenario {
  return scripted(scenario, (line) => ({
    x: 40 + ((line * 37) % 101),
    y: 20 + ((line * 89) % 199),
  }));
}

/** Every marker lies in the rock, far from any ground. */
export function withUnreachableMarkers(scenario: Scenario): Scenario {
  return scripted(scenario, (line) => ({ x: 180 + ((line * 7) % 15), y: (line * 89) % 150 }));
}

/** The whole map is one winding passage, but for a little room round what a siege needs. */
export function inAMaze(scenario: Scenario): Scenario {
  const field = drawnCastle(gameData);
  const surface = field.surface.map((_, tile): number => {
    const gap = yOf(tile) % 8 === 0 ? xOf(tile) < 4 : xOf(tile) > 251;
    return yOf(tile) % 4 === 0 && !gap ? Surface.Rock : Surface.Ground;
  });
  for (const place of [...field.structures, ...field.switches, field.crown]) {
    for (const tile of tilesIn(grown(rectAt(place), 1))) surface[tile] = Surface.Ground;
  }
  return { ...scenario, map: { kind: 'terrain', name: 'Maze', runs: encodeRuns(surface) } };
}
