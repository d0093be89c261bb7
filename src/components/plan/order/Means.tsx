import { memo, type ReactNode } from 'react';
import { dayInWords } from '../../../engine/calendar';
import type { Progress } from '../../../engine/city/plan';
import { countedOn, goldOn } from '../../../engine/city/progress/income';
import { editProgress } from '../../../state/plan/plans';
import { useToday } from '../../../state/today';
import { FieldRow } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';

/** What the guild builds with: its gold, its income and the character who does the work. */
export const Means = memo(function Means({ progress = {} }: { progress?: Progress }): ReactNode {
  const { income, roster, builder = '' } = progress;
  const today = useToday();
  const count = (now: Parameters<typeof countedOn>[2]): void =>
    editProgress(countedOn(progress, today, now));
  const characters = roster?.accounts.flatMap((account) => account.characters) ?? [];
  return (
    <>
      <FieldRow>
        <NumberField
          label="Gold in hand"
          placeholder="Not set"
          hint={
            income && income.since < today && `With income since ${dayInWords(income.since, today)}`
          }
          value={goldOn(progress, today)}
          onChange={(gold) => count({ gold })}
          onClear={() => (income ? count({ gold: 0 }) : editProgress({ goldInHand: undefined }))}
        />
        <NumberField
          label="Income a week"
          placeholder="Add it for dates"
          value={income?.goldPerWeek}
          onChange={(goldPerWeek) => count({ goldPerWeek })}
          onClear={() => count({ goldPerWeek: 0 })}
        />
      </FieldRow>
      {characters.length > 0 && (
        <Select
          label="Who is building"
          value={builder}
          options={['', ...characters].map((name) => ({ value: name, label: name || 'Anyone' }))}
          onChange={(name) => editProgress({ builder: name || undefined })}
        />
      )}
    </>
  );
});
