import { useState, type ReactNode } from 'react';
import { isTarget } from '../../../engine/siege/landmarks';
import { buyBackPrice, totalOf, upgradePrice } from '../../../engine/siege/bill';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Structure } from '../../../engine/siege/model/structure';
import type { StructureSetting } from '../../../engine/siege/scenario';
import { settingOf, UPGRADE_STATS, upgradeTrack } from '../../../engine/siege/upgrades';
import { capitalised } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
import { editScenario } from '../../../state/siege/scenarios';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { Segmented } from '../../ui/Segmented';
import { Switch } from '../../ui/Switch';
import { Bill } from '../Bill';
import panels from '../Panels.module.css';
import { RowEditor } from '../RowEditor';
import { formatHealth } from '../wording';
import { formatPrice } from '../../../engine/siege/wording/prices';
import { structureTitle } from '../../../engine/siege/wording/places';

function save(changed: StructureSetting[]): void {
  editScenario((draft) => {
    const isChanged = ({ kind, id }: StructureSetting): boolean =>
      changed.some((setting) => setting.kind === kind && setting.id === id);
    draft.structures = [...draft.structures.filter((setting) => !isChanged(setting)), ...changed];
  });
}

function summaryOf(setting: StructureSetting): string {
  if (setting.destroyed) return 'destroyed';
  const raised = UPGRADE_STATS.filter((stat) => setting[stat] > 0);
  return raised.map((stat) => `${stat} ${setting[stat]}`).join(', ') || 'level 0';
}

interface UpgradesProps {
  field: Battlefield;
  settings: StructureSetting[];
}

export function Upgrades({ field, settings }: UpgradesProps): ReactNode {
  const [open, setOpen] = useState<number>();
  const rows = field.structures.filter(isTarget).map((structure) => ({
    structure,
    setting: settingOf(settings, structure.kind, structure.id),
  }));
  if (rows.length === 0) return null;
  const all = rows.map(({ setting }) => setting);
  return (
    <>
      <Section title={field.isCity ? 'Gates and shrines' : 'Gates and statues'}>
        <ul className={panels.rows}>
          {rows.map(({ structure, setting }, index) => (
            <li key={index}>
              <button
                className={panels.row}
                aria-expanded={open === index}
                onClick={() => setOpen(open === index ? undefined : index)}
              >
                <span className={panels.grow}>{structureTitle(field, structure)}</span>
                <small>{summaryOf(setting)}</small>
              </button>
              {open === index && <Levels setting={setting} all={all} />}
            </li>
          ))}
        </ul>
      </Section>
      {/* The prices are the castle's, in Zen. A city has none for upgrades. */}
      {!field.isCity && <UpgradesBill rows={rows} />}
    </>
  );
}

function UpgradesBill(props: {
  rows: { structure: Structure; setting: StructureSetting }[];
}): ReactNode {
  const data = useGameData();
  const lost = props.rows.filter(({ setting }) => setting.destroyed);
  const buyBack = totalOf(lost.map(({ setting }) => buyBackPrice(data, setting.kind)));
  const bought = props.rows
    .filter(({ setting }) => !setting.destroyed)
    .map(({ structure, setting }) => ({ name: structure.name, ...upgradePrice(data, setting) }))
    .filter(({ zen, jewels }) => zen + jewels > 0);
  const rows = bought.map((it) => [it.name, formatPrice(it)]);
  return (
    <Section title="Bill for upgrades">
      <Bill rows={rows} total={formatPrice(totalOf(bought))} />
      {lost.length > 0 && (
        <p
          className={panels.note}
        >{`Buying back what is destroyed would add ${formatPrice(buyBack)}.`}</p>
      )}
      <p className={panels.note}>The Report has the repairs after the battle.</p>
    </Section>
  );
}

function Levels({
  setting,
  all,
}: {
  setting: StructureSetting;
  all: StructureSetting[];
}): ReactNode {
  const data = useGameData();
  const { kind, destroyed } = setting;
  const alike = all.filter((other) => other.kind === kind && !other.destroyed);
  return (
    <RowEditor label="Upgrades">
      {UPGRADE_STATS.map((stat) => {
        const track = upgradeTrack(data, kind, stat);
        const value = track[setting[stat]]?.value ?? 0;
        if (track.length === 0) return null;
        return (
          <div key={stat}>
            <p className={panels.note}>
              {capitalised(stat)}: {stat === 'regen' ? `${value} %` : formatHealth(value)}
            </p>
            <Segmented
              label={`${capitalised(stat)} level`}
              value={setting[stat]}
              options={track.map(({ level }) => ({ value: level, label: level }))}
              disabled={destroyed}
              onChange={(level) => save([{ ...setting, [stat]: level }])}
            />
          </div>
        );
      })}
      <Switch
        label="Destroyed, not bought back"
        checked={destroyed}
        onChange={(checked) => save([{ ...setting, destroyed: checked }])}
      />
      <Button
        small
        disabled={destroyed}
        onClick={() => save(alike.map(({ id }) => ({ ...setting, id })))}
      >
        Give every {kind} these levels
      </Button>
    </RowEditor>
  );
}
