import type { ReactNode } from 'react';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import { triggerKey, triggerPartsOf, type Trigger } from '../../../engine/siege/model/trigger';
import type { ScriptLine } from '../../../engine/siege/scenario';
import { eventTriggersOn } from '../../../engine/siege/script-lines';
import { triggerWords } from '../../../engine/siege/wording/orders';
import { titleById } from '../../../engine/siege/wording/places';
import { Select } from '../../ui/Select';
import { ClockField } from '../ClockField';
import { freeSecond } from './next-line';

interface TriggerFieldsProps {
  field: Battlefield;
  when: Trigger;
  /** The lines whose markers an arrival can be at. */
  others: ScriptLine[];
  /** Those that cannot be chosen. */
  taken?: Trigger[];
  /** The playhead, for a change from an event to a time. */
  now: () => number;
  onChange: (when: Trigger) => void;
}

export function TriggerFields(props: TriggerFieldsProps): ReactNode {
  const { field, when, others, taken = [], now, onChange } = props;
  const { second } = triggerPartsOf(when);
  const takenKeys = new Set(taken.map(triggerKey));
  const isFree = (trigger: Trigger): boolean => !takenKeys.has(triggerKey(trigger));
  const events = eventTriggersOn(field, others).filter(isFree);
  const isChosen = (event: Trigger): boolean => triggerKey(event) === triggerKey(when);
  // It may wait for a gate that this map lacks, or a marker that no line gives.
  if (second === undefined && !events.some(isChosen)) events.push(when);
  const options = events.map((event, value) => ({
    value,
    label: triggerWords(field, event, titleById).full,
  }));
  return (
    <>
      <Select
        label="When"
        value={events.findIndex(isChosen)}
        options={[{ value: -1, label: 'At a time' }, ...options]}
        onChange={(index) => onChange(events[index] ?? freeSecond(Math.ceil(now()), taken))}
      />
      {second !== undefined && (
        <ClockField
          label="Time"
          hint="min:s, like 1:30"
          seconds={second}
          check={(chosen) =>
            isFree({ second: chosen }) ? undefined : 'Another phase begins at that time'
          }
          onChange={(chosen) => onChange({ second: chosen })}
        />
      )}
    </>
  );
}
