import { isWalkable, type Battlefield } from './map/battlefield';
import { formatPoint } from './map/coordinates';
import { contains, grown, nearestTileWhere, pointOf, tileOf, type Point } from './map/tiles';
import { partsOf } from './model/command';
import { triggerPartsOf, type Trigger } from './model/trigger';
import { SCRIPT_PARTS, type Alliance, type Scenario } from './scenario';

export interface MovedPlaces {
  scenario: Scenario;
  /** A phrase for each start or marker that moved. */
  moves: string[];
}

/** Moves each start and marker that lies on blocked ground to the nearest open tile. */
export function moveOffBlockedGround(field: Battlefield, scenario: Scenario): MovedPlaces {
  const moves: string[] = [];
  const settled = <Place extends Point>(what: string, place: Place): Place => {
    if (!isBlocked(field, place)) return place;
    const open = nearestOpenPoint(field, place);
    moves.push(`${what} moves from ${formatPoint(field, place)} to ${formatPoint(field, open)}`);
    return { ...place, ...open };
  };
  // What waits for an arrival at a marker must wait where that marker has gone.
  const waitingOnOpenGround = <Waiting extends { when: Trigger }>(waiting: Waiting): Waiting => {
    const { point } = triggerPartsOf(waiting.when);
    if (!point || !isBlocked(field, point) || namesAStructure(field, point)) return waiting;
    return { ...waiting, when: { ...waiting.when, ...nearestOpenPoint(field, point) } };
  };

  const alliances = scenario.alliances.map((alliance): Alliance => {
    const groups = alliance.groups.map((group) => {
      const what = `the start of ${group.name} (${alliance.name})`;
      return group.start ? { ...group, start: settled(what, group.start) } : group;
    });
    const script = { ...alliance.script };
    const phases = alliance.phases && { ...alliance.phases };
    for (const part of SCRIPT_PARTS) {
      script[part] = script[part].map((line, row) => {
        const what = `the marker in line ${row + 1} of the ${part} script of ${alliance.name}`;
        const { point } = partsOf(line);
        const isMovable = point && !namesAStructure(field, point);
        return waitingOnOpenGround(isMovable ? { ...line, ...settled(what, point) } : line);
      });
      if (phases) phases[part] = phases[part].map(waitingOnOpenGround);
    }
    return { ...alliance, groups, script, ...(phases && { phases }) };
  });
  return { scenario: moves.length > 0 ? { ...scenario, alliances } : scenario, moves };
}

function isBlocked(field: Battlefield, place: Point): boolean {
  return contains(field.bounds, place) && !isWalkable(field, tileOf(place));
}

/** A marker on the wall beside a gate is an order for that gate. */
function namesAStructure({ structures }: Battlefield, marker: Point): boolean {
  return structures.some(({ area }) => contains(grown(area, 1), marker));
}

function nearestOpenPoint(field: Battlefield, from: Point): Point {
  const taken = [...field.structures.map(({ area }) => area), ...field.warps.map((it) => it.from)];
  const isOpen = (point: Point): boolean =>
    contains(field.bounds, point) && !taken.some((area) => contains(area, point));
  return pointOf(
    nearestTileWhere(tileOf(from), (tile) => isWalkable(field, tile) && isOpen(pointOf(tile))),
  );
}
