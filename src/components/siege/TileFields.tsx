import type { ReactNode } from 'react';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { planTileOf, pointOfPlanTile } from '../../engine/siege/map/coordinates';
import { cornersOf, type Point } from '../../engine/siege/map/tiles';
import { FieldRow } from '../ui/Field';
import { NumberField } from '../ui/TextField';

export interface TileFieldsProps {
  field: Battlefield;
  tile: Point;
  onChange: (tile: Point) => void;
}

interface Axis {
  label: string;
  read: (tile: Point) => number;
  write: (tile: Point, value: number) => Point;
}

const CASTLE_AXES = (['x', 'y'] as const).map((label): Axis => ({
  label,
  read: (tile) => tile[label],
  write: ({ x, y }, value) => ({ x, y, [label]: value }),
}));
const PLAN_AXES = (['x', 'z'] as const).map((label): Axis => ({
  label,
  read: (tile) => planTileOf(tile)[label],
  write: (tile, value) => pointOfPlanTile({ ...planTileOf(tile), [label]: value }),
}));

export function TileFields({ field, tile, onChange }: TileFieldsProps): ReactNode {
  const corners = cornersOf(field.bounds);
  return (
    <FieldRow>
      {(field.isCity ? PLAN_AXES : CASTLE_AXES).map(({ label, read, write }) => (
        <NumberField
          key={label}
          label={label}
          value={read(tile)}
          min={Math.min(...corners.map(read))}
          max={Math.max(...corners.map(read))}
          onChange={(value) => onChange(write(tile, value))}
        />
      ))}
    </FieldRow>
  );
}
