import type { ReactNode } from 'react';
import { throneRoomFrame } from '../../../art/siege/framing';
import { PLAYER_LOOKS } from '../../../art/siege/looks';
import { sumOf } from '../../../engine/lists';
import type { CrownView } from '../../../engine/siege/model/view';
import { Side } from '../../../engine/siege/sides';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import { placeName } from '../../../engine/siege/landmarks';
import { headcountOf, type Alliance } from '../../../engine/siege/scenario';
import { capitalised, formatNumber } from '../../../engine/words';
import { defenderIn } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { showOnMap } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { Meter } from '../../ui/Meter';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import panels from '../Panels.module.css';
import { AllianceToken } from '../Tokens';
import styles from './Battle.module.css';
import { EventLog } from './EventLog';
import { Structures } from './Structures';

/** The present moment of any source. What its view does not tell is left out, or shown as unknown. */
export function BattlePanel({ source }: { source: SiegeSource }): ReactNode {
  return (
    <>
      <Sides source={source} />
      <Structures source={source} />
      <CrownSection source={source} />
      <EventLog source={source} />
    </>
  );
}

function Sides({ source }: { source: SiegeSource }): ReactNode {
  const frame = useFrame(source);
  const alliances = useStatus(source, 'alliances');
  const winner = alliances[frame?.winner ?? -1];
  if (!frame?.alliances) return null;
  return (
    <Section title="Sides" aside="alive">
      {winner && <Notice tone="good" title={`${winner.name} wins.`} />}
      <ul>
        {alliances.map((alliance, index) => {
          const alive = sumOf(frame.alliances?.[index]?.groups ?? [], (group) => group.alive);
          const parts = [{ value: alive, colour: PLAYER_LOOKS[index]!.colour }];
          const other = frame.alliances?.[index]?.side === Side.None ? 'not attacking' : 'attacks';
          const role = defenderIn(frame) === index ? 'defends' : other;
          return (
            <li key={index} className={`${styles.gauge} ${styles.side}`}>
              <span>
                <AllianceToken alliance={index} /> {alliance.name}
              </span>
              <Meter label="" max={headcountOf(alliance)} parts={parts} />
              <small>{`${formatNumber(alive)} · ${role}`}</small>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function describeHolders(field: Battlefield, alliances: Alliance[], crown?: CrownView): string {
  if (!crown) return 'This view does not show who holds it.';
  if (crown.locked) return `Locked while a ${field.isCity ? 'shrine' : 'statue'} stands.`;
  const states = [...field.switches, field.crown].map((spot, index) => {
    const holder = alliances[crown.holders[index] ?? -1];
    return `${capitalised(placeName(field, spot, 0))}: ${holder?.name ?? 'free'}.`;
  });
  return states.join(' ');
}

function CrownSection({ source }: { source: SiegeSource }): ReactNode {
  const { captureSeconds } = useGameData().siege;
  const frame = useFrame(source);
  const crown = frame?.crown;
  const field = useStatus(source, 'field');
  const alliances = useStatus(source, 'alliances');
  const show = (): void => showOnMap(throneRoomFrame(field));
  return (
    <Section
      title={field.isCity ? 'Cornerstone' : 'Crown'}
      aside={crown && `held ${crown.progressSeconds} of ${captureSeconds} seconds`}
    >
      {crown && crown.progressSeconds > 0 && (
        <Meter label="" max={captureSeconds} value={crown.progressSeconds} />
      )}
      <div className={panels.rows}>
        <button className={`${panels.row} muted`} title="Show on the map" onClick={show}>
          {frame ? describeHolders(field, alliances, crown) : 'Not known yet.'}
        </button>
      </div>
    </Section>
  );
}
