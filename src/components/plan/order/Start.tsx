import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { MARK } from '../../../art/plan/marks';
import { atRank, rankOf, sitesOf } from '../../../engine/city/buildings';
import { mainHall } from '../../../engine/city/hall';
import { ranksAfter } from '../../../engine/city/land';
import { useLibrary } from '../../../state/documents/library';
import { chooseTool, select, useEditor } from '../../../state/plan/editor';
import { editProgress, plans } from '../../../state/plan/plans';
import { standingAs, type Standing } from '../../../state/plan/standing';
import { Button } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { Legend } from '../panels/Legend';
import { useSurvey } from '../survey';
import styles from './Order.module.css';

const DEEDS = [
  { deed: 'keep', label: 'Keep', colour: MARK.faint },
  { deed: 'upgrade', label: 'Upgrade (thick outline)', colour: MARK.advice },
  { deed: 'build', label: 'Build (faded)', colour: MARK.allowed },
  { deed: 'demolish', label: 'Demolish (crossed out)', colour: MARK.refused },
] as const;

function rankOptions(highest: number): { value: number; label: string }[] {
  return ranksAfter(0, highest).map((value) => ({ value, label: String(value) }));
}

/** What the guild has already: its city, its gold and who is building. */
export function Start(): ReactNode {
  const { plan } = useSurvey();
  const { standing, goldInHand, roster, builder = '' } = plan.progress ?? {};
  const { own = [], examples = [] } = useLibrary(plans) ?? {};
  const characters = roster?.accounts.flatMap((account) => account.characters) ?? [];
  const starts: { value: string; label: string; city?: Standing }[] = [
    { value: 'nothing', label: 'Nothing: found a new city' },
    ...(standing ? [{ value: 'standing', label: 'The city that stands now', city: standing }] : []),
    {
      value: 'mark',
      label: 'What I mark as built',
      city: { cityRank: plan.cityRank, buildings: [] },
    },
    { value: 'this', label: 'This plan, as it is now', city: standingAs(plan) },
    ...[...own, ...examples]
      .filter(({ id }) => id !== plans.session?.id)
      .map(({ id, document }) => ({
        value: id,
        label: `Plan: ${document.name}`,
        city: standingAs(document),
      })),
  ];
  const startFrom = (chosen: string): void => {
    editProgress({ standing: starts.find(({ value }) => value === chosen)!.city });
    chooseTool({ name: chosen === 'mark' ? 'mark' : 'select' });
  };
  return (
    <div className={styles.fields}>
      <Select
        label="Start from"
        value={standing ? 'standing' : 'nothing'}
        options={starts}
        onChange={startFrom}
      />
      {standing && <StandingCity standing={standing} />}
      <FieldRow>
        <NumberField
          label="Gold in hand"
          placeholder="Any"
          value={goldInHand}
          onChange={(gold) => editProgress({ goldInHand: gold })}
          onClear={() => editProgress({ goldInHand: undefined })}
        />
        <Select
          label="Who is building"
          hint={characters.length === 0 && 'From the Guild tab'}
          value={builder}
          options={['', ...characters].map((name) => ({ value: name, label: name || 'Anyone' }))}
          onChange={(name) => editProgress({ builder: name || undefined })}
        />
      </FieldRow>
    </div>
  );
}

function StandingCity({ standing }: { standing: Standing }): ReactNode {
  const { rules, order } = useSurvey();
  const isMarking = useEditor(({ tool }) => tool.name === 'mark');
  const hall = mainHall(sitesOf(rules, standing.buildings));
  const update = (change: Partial<Standing>): void =>
    editProgress({ standing: { ...standing, ...change } });
  return (
    <>
      <FieldRow>
        <Select
          label="City rank now"
          value={standing.cityRank}
          options={rankOptions(rules.cityRanks.length)}
          onChange={(cityRank) => update({ cityRank })}
        />
        {hall && (
          <Select
            label="Hall rank now"
            value={rankOf(hall.building)}
            options={rankOptions(hall.type!.ranks.length)}
            onChange={(rank) =>
              update({
                buildings: standing.buildings.with(hall.index, atRank(hall.building, rank)),
              })
            }
          />
        )}
      </FieldRow>
      <Button
        icon={MousePointerClick}
        aria-pressed={isMarking}
        onClick={() => (isMarking ? select([]) : chooseTool({ name: 'mark' }))}
      >
        Mark what is built
      </Button>
      {isMarking && (
        <p className="muted">For a building that is to go, place it, mark it and erase it.</p>
      )}
      {order?.reachable && (
        <Legend
          rows={DEEDS.map(({ deed, ...look }) => ({
            ...look,
            value: order.difference[deed].length,
          }))}
        />
      )}
    </>
  );
}
