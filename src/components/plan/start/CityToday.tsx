import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { MARK } from '../../../art/plan/marks';
import { atRank, rankOf, sitesOf } from '../../../engine/city/buildings';
import { mainHall } from '../../../engine/city/hall';
import type { Standing } from '../../../engine/city/plan';
import { select, usePlanEditor } from '../../../state/plan/editor';
import { setStanding } from '../../../state/plan/progress';
import { beginMarking } from '../../../state/plan/start';
import { Button, ButtonRow } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { openStartDialog } from '../actions';
import { orderLeft, usePlanAnalysis } from '../analysis';
import { rankChoices } from '../choices';
import { Legend } from '../panels/Legend';
import styles from './Start.module.css';

const DIFFERENCES = [
  { part: 'keep', label: 'Keep', colour: MARK.faint },
  { part: 'upgrade', label: 'Upgrade (thick outline)', colour: MARK.advice },
  { part: 'build', label: 'Build (faded)', colour: MARK.allowed },
  { part: 'demolish', label: 'Demolish (crossed out)', colour: MARK.refused },
] as const;

export function CityToday({ standing }: { standing: Standing }): ReactNode {
  const analysis = usePlanAnalysis();
  const { rules, plan } = analysis;
  const order = orderLeft(analysis);
  const isMarking = usePlanEditor(({ tool }) => tool.name === 'mark');
  return (
    <div className={styles.fields}>
      {standing.planted !== false && <Ranks standing={standing} />}
      <ButtonRow>
        <Button
          icon={MousePointerClick}
          aria-pressed={isMarking}
          onClick={() => (isMarking ? select([]) : beginMarking({ rules, plan }))}
        >
          Mark what is built
        </Button>
        <Button onClick={openStartDialog}>Replace…</Button>
      </ButtonRow>
      {isMarking && (
        <p className="muted">
          Does a building stand that the plan does not want? Place it, mark it, then erase it.
        </p>
      )}
      {order && (
        <Legend
          rows={DIFFERENCES.map(({ part, ...look }) => ({
            ...look,
            value: order.difference[part].length,
          }))}
        />
      )}
    </div>
  );
}

function Ranks({ standing }: { standing: Standing }): ReactNode {
  const { rules } = usePlanAnalysis();
  const hall = mainHall(sitesOf(rules, standing.buildings));
  const update = (change: Partial<Standing>): void => setStanding({ ...standing, ...change });
  return (
    <FieldRow>
      <Select
        label="City rank today"
        value={standing.cityRank}
        options={rankChoices(1, rules.cityRanks.length)}
        onChange={(cityRank) => update({ cityRank })}
      />
      {hall && (
        <Select
          label="Hall rank today"
          value={rankOf(hall.building)}
          options={rankChoices(1, hall.type!.ranks.length)}
          onChange={(rank) =>
            update({ buildings: standing.buildings.with(hall.index, atRank(hall.building, rank)) })
          }
        />
      )}
    </FieldRow>
  );
}
