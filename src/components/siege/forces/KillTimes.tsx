import { useMemo, useState, type ReactNode } from 'react';
import type { SiegeRules } from '../../../engine/data/siege-rules';
import { duel } from '../../../engine/siege/analysis/duel';
import { kindsIn, sturdiestOn, type Duellist } from '../../../engine/siege/analysis/kill-times';
import type { Character } from '../../../engine/siege/builds';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Scenario } from '../../../engine/siege/scenario';
import type { StructureStats } from '../../../engine/siege/upgrades';
import { formatKillTime } from '../../../engine/siege/wording/forces';
import { useGameData } from '../../../state/siege/game-data';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Section';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { Table } from '../../ui/Table';
import panels from '../Panels.module.css';
import styles from './Forces.module.css';

type Victim = Duellist<Character | StructureStats>;

const CAVEAT = 'One against one, without potions or buffs, and at 100 % strength.';
const WAYS = [
  { value: 'ours', label: 'We attack' },
  { value: 'theirs', label: 'They attack' },
] as const;

interface KillTimesProps {
  field: Battlefield;
  scenario: Scenario;
  index: number;
}

/** Remembers each pair, since the panel is drawn again at every edit. */
function killTimer(
  rules: SiegeRules,
  terrain?: string,
): (striker: Duellist, victim: Victim) => string {
  const known = new Map<string, string>();
  return ({ target: striker }, { target }) => {
    const key = JSON.stringify([striker, target]);
    if (!known.has(key))
      known.set(key, formatKillTime(duel(rules, striker, target, { terrain }).secondsToKill));
    return known.get(key)!;
  };
}

/** Who kills whom how fast: one kind of the alliance's players here, and all of them in a dialog. */
export function KillTimes({ field, scenario, index }: KillTimesProps): ReactNode {
  const data = useGameData();
  const { alliances, builds, map } = scenario;
  const [chosen, setChosen] = useState<string>();
  const [way, setWay] = useState<'ours' | 'theirs'>();
  const terrain = map.kind === 'city' ? map.terrain : undefined;
  const timeOf = useMemo(() => killTimer(data, terrain), [data, terrain]);

  const ours = kindsIn(data, builds, [alliances[index]!]);
  const theirs = kindsIn(data, builds, alliances.toSpliced(index, 1));
  const structures = sturdiestOn(data, field, scenario);
  const striker = ours.find(({ key }) => key === chosen) ?? ours[0];
  if (!striker) return null;
  const [strikers, victims] = way === 'theirs' ? [theirs, ours] : [ours, theirs];
  const targets = [...victims, ...structures];
  return (
    <Section title="Who kills whom">
      <Select
        label="Our class"
        hideLabel
        value={striker.key}
        options={ours.map(({ key, name }) => ({ value: key, label: name }))}
        onChange={setChosen}
      />
      <Table
        className={panels.table}
        headings={['Against', 'Kills in', 'Dies in']}
        rows={[
          ...theirs.map((foe) => [foe.name, timeOf(striker, foe), timeOf(foe, striker)]),
          ...structures.map((one) => [one.name, timeOf(striker, one), '']),
        ]}
      />
      <p className={panels.note}>{CAVEAT}</p>
      <Button small onClick={() => setWay('ours')}>
        Show the whole table
      </Button>
      {way && (
        <Dialog title="Time to kill" description={CAVEAT} wide onClose={() => setWay(undefined)}>
          <Segmented label="Who attacks" value={way} options={WAYS} onChange={setWay} />
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keys */}
          <div className={styles.matrix} tabIndex={0}>
            <Table
              className={panels.table}
              headings={['Attacker ↓, target →', ...targets.map(({ name }) => name)]}
              rows={strikers.map((one) => [
                one.name,
                ...targets.map((victim) => timeOf(one, victim)),
              ])}
            />
          </div>
        </Dialog>
      )}
    </Section>
  );
}
