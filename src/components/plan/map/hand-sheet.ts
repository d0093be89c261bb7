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
import type { Sheet } from '../../../canvas/plan/city-scene';
import { footprint, tilesUnder } from '../../../engine/city/buildings';
import type { PlacedBuilding } from '../../../engine/city/plan';
import { tileKey, type Tile } from '../../../engine/city/tiles';
import type { Attempt } from '../../../state/plan/attempt';
import type { Intent } from '../../../state/plan/tools';
import type { Survey } from '../survey';
import { piecesOf } from './city-sheet';

interface Hand {
  cursor?: Tile;
  intent?: Intent;
  selection: readonly PlacedBuilding[];
  /** The edit under the pointer, and the one last refused. */
  ghosts: readonly Attempt[];
  lit?: readonly Tile[];
}

export function handSheet(
  survey: Survey,
  { cursor, intent, selection, ghosts, lit = [] }: Hand,
): Sheet {
  const selected = intent?.kind === 'select' ? intent.buildings : selection;
  return {
    pieces: ghosts.flatMap(({ placed }) => piecesOf(survey, placed, 0.8)),
    marks: [
      ...highlight(tilesUnder(survey.rules, selected), MARK.chosen, '30'),
      ...highlight(lit, '#ffffff', '55'),
      ...ghosts.flatMap((ghost) => ghostMarks(survey, ghost)),
      ...(intent ? intentMarks(survey, intent) : []),
      ...(cursor && intent?.kind !== 'edit' ? [outline([cursor], MARK.faint, 1.5)] : []),
    ],
  };
}

function ghostMarks(survey: Survey, { placed, problems, fixes }: Attempt): Shape[] {
  const tiles = tilesUnder(survey.rules, placed);
  if (problems.length === 0) return highlight(tiles, MARK.allowed, '18');
  const own = new Set(tiles.map(tileKey));
  const aboutTheSpot = problems.filter(
    ({ code }) => code === 'overlap' || code === 'outside-radius',
  );
  const others = problems
    .flatMap((problem) => problem.tiles)
    .filter((tile) => !own.has(tileKey(tile)));
  const spot = fixes.find((fix) => fix.kind === 'spot');
  const fits = tilesUnder(survey.rules, spot?.placed ?? []);
  return [
    dashedOutline(fits, MARK.allowed),
    ...highlight(tiles, MARK.refused),
    ...refusedTiles(aboutTheSpot.flatMap((problem) => problem.tiles)),
    outline(others, MARK.refused),
  ];
}

function intentMarks(survey: Survey, intent: Intent): Shape[] {
  switch (intent.kind) {
    case 'erase':
      return crossedOut(intent.buildings.map((building) => footprint(survey.rules, building)));
    case 'mark':
      return highlight(tilesUnder(survey.rules, intent.buildings), MARK.advice);
    case 'select': {
      const box = intent.box ? rectPath(intent.box) : '';
      return [fill(box, '#ffffff18'), stroke(box, MARK.faint, 1.5)];
    }
    case 'edit':
      return [];
  }
}
