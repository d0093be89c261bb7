import {
  crossedOut,
  dashedOutline,
  highlight,
  MARK,
  outline,
  rectPath,
  refusedTiles,
} from '../../../art/plan/marks';
import { fill, stroke, type Shape } from '../../../art/shapes';
import type { CityLayer } from '../../../canvas/plan/city-scene';
import { footprints, tilesUnder } from '../../../engine/city/buildings';
import type { PlacedBuilding } from '../../../engine/city/plan';
import { tileKey, type PlanTile } from '../../../engine/city/tiles';
import type { Attempt } from '../../../state/plan/attempt';
import type { Intent } from '../../../state/plan/tools';
import type { PlanAnalysis } from '../analysis';
import { piecesOf } from './city-layer';

interface PointerState {
  cursor?: PlanTile;
  intent?: Intent;
  selection: readonly PlacedBuilding[];
  /** The edit under the pointer, and the one last refused. */
  ghosts: readonly Attempt[];
  lit?: readonly PlanTile[];
}

export function pointerLayer(
  analysis: PlanAnalysis,
  { cursor, intent, selection, ghosts, lit = [] }: PointerState,
): CityLayer {
  const selected = intent?.kind === 'select' ? intent.buildings : selection;
  return {
    pieces: ghosts.flatMap(({ placed }) => piecesOf(analysis, placed, 0.8)),
    marks: [
      ...highlight(tilesUnder(analysis.rules, selected), MARK.chosen, '30'),
      ...highlight(lit, '#ffffff', '55'),
      ...ghosts.flatMap((ghost) => ghostMarks(analysis, ghost)),
      ...(intent ? intentMarks(analysis, intent) : []),
      ...(cursor && intent?.kind !== 'edit' ? [outline([cursor], MARK.faint, 1.5)] : []),
    ],
  };
}

function ghostMarks(analysis: PlanAnalysis, { placed, problems, fixes }: Attempt): Shape[] {
  const tiles = tilesUnder(analysis.rules, placed);
  if (problems.length === 0) return highlight(tiles, MARK.allowed, '18');
  const own = new Set(tiles.map(tileKey));
  const aboutTheSpot = problems.filter(
    ({ code }) => code === 'overlap' || code === 'outside-radius',
  );
  const others = problems
    .flatMap((problem) => problem.tiles)
    .filter((tile) => !own.has(tileKey(tile)));
  const spot = fixes.find((fix) => fix.kind === 'spot');
  const fits = tilesUnder(analysis.rules, spot?.placed ?? []);
  return [
    dashedOutline(fits, MARK.allowed),
    ...highlight(tiles, MARK.refused),
    ...refusedTiles(aboutTheSpot.flatMap((problem) => problem.tiles)),
    outline(others, MARK.refused),
  ];
}

function intentMarks(analysis: PlanAnalysis, intent: Intent): Shape[] {
  switch (intent.kind) {
    case 'erase':
      return crossedOut(footprints(analysis.rules, intent.buildings));
    case 'mark':
      return highlight(tilesUnder(analysis.rules, intent.buildings), MARK.advice);
    case 'select': {
      const box = intent.box ? rectPath(intent.box) : '';
      return [fill(box, '#ffffff18'), stroke(box, MARK.faint, 1.5)];
    }
    case 'edit':
      return [];
  }
}
