import type { ReactNode } from 'react';
import { catapultsFor } from '../../../engine/siege/catapults';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Aim } from '../../../engine/siege/model/command';
import type { ScriptPart } from '../../../engine/siege/scenario';
import { catapultName, zoneName } from '../../../engine/siege/wording/orders';
import { capitalised } from '../../../engine/words';
import { Select } from '../../ui/Select';

interface AimFieldsProps {
  field: Battlefield;
  part: ScriptPart;
  aim: Aim;
  onChange: (aim: Aim) => void;
}

export function AimFields({ field, part, aim, onChange }: AimFieldsProps): ReactNode {
  const zonesOf = (catapult: number): number[] =>
    field.catapults?.[catapult - 1]?.zones.map((_, index) => index + 1) ?? [];
  return (
    <>
      <Select
        label="Catapult"
        value={aim.catapult}
        options={catapultsFor(field, part).map(({ number }) => ({
          value: number,
          label: catapultName(field, number),
        }))}
        onChange={(catapult) =>
          onChange({ catapult, zone: zonesOf(catapult).includes(aim.zone) ? aim.zone : 1 })
        }
      />
      <Select
        label="Fire at"
        value={aim.zone}
        options={zonesOf(aim.catapult).map((zone) => ({
          value: zone,
          label: capitalised(zoneName(field, { ...aim, zone })),
        }))}
        onChange={(zone) => onChange({ ...aim, zone })}
      />
    </>
  );
}
