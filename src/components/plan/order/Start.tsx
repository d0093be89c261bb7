import { ChevronDown, MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { MARK } from '../../../art/plan/marks';
import { atRank, rankOf, sitesOf } from '../../../engine/city/buildings';
import { mainHall } from '../../../engine/city/hall';
import { ranksAfter } from '../../../engine/city/land';
import type { Standing } from '../../../engine/city/plan';
import { cityToMark, standingAs } from '../../../engine/city/progress/standing';
import { useLibrary } from '../../../state/documents/library';
import { chooseTool, select, usePlanEditor } from '../../../state/plan/editor';
import { editProgress, plans } from '../../../state/plan/plans';
import { replaceStanding, setStanding } from '../../../state/plan/progress';
import { Button } from '../../ui/Button';
import type { UiCommand } from '../../ui/commands';
import { FieldRow } from '../../ui/Field';
import { Menu } from '../../ui/Menu';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { Legend } from '../panels/Legend';
import { usePlanAnalysis } from '../analysis';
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
  const { plan, standing } = usePlanAnalysis();
  const { goldInHand, roster, builder = '' } = plan.progress ?? {};
  const characters = roster?.accounts.flatMap((account) => account.characters) ?? [];
  return (
    <div className={styles.fields}>
      <StartMenu />
      {standing && standing.planted !== false && <StandingCity standing={standing} />}
      <FieldRow>
        <NumberField
          label="Gold in hand"
          placeholder="Any"
          value={goldInHand && Math.max(0, goldInHand)}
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

/** A menu, since a list acts on each entry that an arrow key passes, and these replace every mark. */
function StartMenu(): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  const { own = [], examples = [] } = useLibrary(plans) ?? {};
  const mark = (): void => {
    setStanding(cityToMark(rules, plan));
    chooseTool({ name: 'mark' });
  };
  const from = (label: string, city?: Standing): UiCommand => ({
    label,
    run: () => {
      replaceStanding(city);
      select([]);
    },
  });
  const others = [...own, ...examples].filter(({ id }) => id !== plans.session?.id);
  return (
    <Menu
      trigger={<Button icon={ChevronDown}>Start from</Button>}
      groups={[
        [
          { label: 'What I mark as built', run: mark },
          from('This plan, as it is now', standingAs(plan)),
          from('Nothing: found a new city'),
        ],
        others.map(({ document }) => from(`Plan: ${document.name}`, standingAs(document))),
      ]}
    />
  );
}

function StandingCity({ standing }: { standing: Standing }): ReactNode {
  const { rules, order } = usePlanAnalysis();
  const isMarking = usePlanEditor(({ tool }) => tool.name === 'mark');
  const hall = mainHall(sitesOf(rules, standing.buildings));
  const update = (change: Partial<Standing>): void => setStanding({ ...standing, ...change });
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
