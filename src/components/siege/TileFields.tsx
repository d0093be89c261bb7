import type { ReactNode } from 'react';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Point } from '../../engine/siege/map/tiles';
import { FieldRow } from '../ui/Field';
import { NumberField } from '../ui/TextField';

export interface TileFieldsProps {
  field: Battlefield;
  tile: Point;
  onChange: (tile: Point) => void;
}

export function TileFields({ field: { bounds }, tile, onChange }: TileFieldsProps): ReactNode {
  return (
    <FieldRow>
      <NumberField
        label="x"
        value={tile.x}
        min={bounds.left}
        max={bounds.right}
        onChange={(x) => onChange({ x, y: tile.y })}
      />
      <NumberField
        label="y"
        value={tile.y}
        min={bounds.bottom}
        max={bounds.top}
        onChange={(y) => onChange({ x: tile.x, y })}
      />
    </FieldRow>
  );
}
