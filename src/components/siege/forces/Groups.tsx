import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sizeOf } from '../../../engine/siege/model/forces';
import { headcountOf } from '../../../engine/siege/scenario';
import { describeMix } from '../../../engine/siege/wording/forces';
import { countOf, formatNumber } from '../../../engine/words';
import { useSiegeEditor } from '../../../state/siege/editor';
import { newGroup } from '../../../state/siege/forces';
import { useGameData } from '../../../state/siege/game-data';
import { editAlliance } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import type { PanelProps } from '../panel-props';
import panels from '../Panels.module.css';
import { GroupToken } from '../Tokens';
import { GroupEditor } from './GroupEditor';

export function Groups({ source, scenario, index }: PanelProps & { index: number }): ReactNode {
  const data = useGameData();
  const field = useStatus(source, 'field');
  const [open, setOpen] = useState<number>();
  const alliance = scenario.alliances[index]!;
  const { groups } = alliance;
  const { markerSlots } = data.siege;
  const show = (slot: number): void => {
    setOpen(open === slot ? undefined : slot);
    useSiegeEditor.setState({ group: slot + 1 });
  };
  const add = (): void => {
    editAlliance(index, (draft) => draft.groups.push(newGroup(data, groups.length, field.isCity)));
    show(groups.length);
  };
  return (
    <Section title="Groups" aside={countOf(headcountOf(alliance), 'player')}>
      <ul className={panels.rows}>
        {groups.map((group, slot) => (
          <li key={slot}>
            <button className={panels.row} aria-expanded={open === slot} onClick={() => show(slot)}>
              <GroupToken alliance={index} group={slot + 1} />
              <span className={panels.stack}>
                <strong>{group.name}</strong>
                <small>{describeMix(data, group)}</small>
              </span>
              <small>{formatNumber(sizeOf(group))}</small>
            </button>
            {open === slot && (
              <GroupEditor
                {...{ field, group, slot }}
                builds={scenario.builds}
                alliance={index}
                onPlaced={() => source.seek?.(0)}
                onRemoved={() => setOpen(undefined)}
              />
            )}
          </li>
        ))}
      </ul>
      {groups.length < markerSlots && (
        <Button small variant="quiet" icon={Plus} className={panels.add} onClick={add}>
          Add group {groups.length + 1} of {markerSlots}
        </Button>
      )}
    </Section>
  );
}
