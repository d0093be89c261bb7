import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { bestClasses, fieldClasses, gearFor, type Stance } from '../../../engine/almanac/terrain';
import type { Terrain } from '../../../engine/data/siege-schema';
import { capitalised } from '../../../engine/words';
import { addressWith } from '../../../state/almanac/address';
import { useLastAddresses } from '../../../state/almanac/last-addresses';
import { huntForm } from '../../../state/almanac/battle-forms';
import { terrainForm } from '../../../state/almanac/table-forms';
import { useForm } from '../../../state/almanac/use-form';
import { RacePicker } from '../controls';
import { Row, AlmanacTable } from '../AlmanacTable';
import { Card, CardRow, Figure, Figures, ToolPage, type ToolProps } from '../ToolPage';
import { bestClassText, signedPercent } from '../wording';
import styles from './Terrain.module.css';

const STANCES = ['attack', 'defence'] as const;
/** The modifier at which a cell is fully coloured. */
const HOTTEST_PERCENT = 50;

export function TerrainTool({ rules }: ToolProps): ReactNode {
  const last = useLastAddresses();
  const filled = useForm(terrainForm(rules));
  const { values, change, bound } = filled;
  const { terrain, race } = values;
  const best = (stance: Stance): string => bestClassText(rules, terrain, stance);

  return (
    <ToolPage
      link={filled}
      summary={`${terrain.name}. Attack: ${best('attack')}. Defence: ${best('defence')}.`}
      credit="Modifiers and gear are from players' tables. What each piece of gear adds is not known, so the battle tools take gear as a bonus that you type."
    >
      <CardRow>
        {STANCES.map((stance) => (
          <HeatMap
            key={stance}
            rules={rules}
            stance={stance}
            current={terrain}
            onPick={(picked) => change({ terrain: picked })}
          />
        ))}
      </CardRow>
      <CardRow>
        <Card title={`Best class on ${terrain.name}`}>
          {STANCES.map((stance) => {
            const [first] = bestClasses(rules, terrain, stance);
            return (
              <Figures key={stance}>
                <Figure label={`In ${stance}`} value={best(stance)} lead>
                  {first && `${signedPercent(terrain[stance][first.id]!)} ${stance}`}
                </Figure>
              </Figures>
            );
          })}
          <Link href={addressWith(last, huntForm(rules), { terrain })}>
            Rank the hunting troops on this terrain
          </Link>
        </Card>
        <Card title={`Gear for ${terrain.name}`}>
          <RacePicker rules={rules} {...bound.race} />
          <div className={styles.gear}>
            {gearFor(rules, terrain, race).map(({ name, pieces }) => (
              <div key={name}>
                <h3>{name}</h3>
                <ul>
                  {pieces.map((piece) => (
                    <li key={piece.name}>
                      {piece.name} {piece.race && <small>{piece.race} only</small>}
                    </li>
                  ))}
                </ul>
              </div>
            ))}
          </div>
        </Card>
      </CardRow>
    </ToolPage>
  );
}

interface HeatMapProps extends ToolProps {
  stance: Stance;
  current: Terrain;
  onPick: (terrain: Terrain) => void;
}

function HeatMap({ rules, stance, current, onPick }: HeatMapProps): ReactNode {
  const classes = fieldClasses(rules);
  const key = (
    <span className={styles.key}>
      <Star aria-hidden /> best class
    </span>
  );
  return (
    <Card title={capitalised(stance)} aside={key}>
      <AlmanacTable
        label={`${capitalised(stance)} modifiers`}
        headings={['Terrain', ...classes.map(({ name }) => name)]}
        className={styles.heat}
      >
        {rules.terrains.map((terrain) => (
          <Row
            key={terrain.id}
            name={
              <>
                <i className={styles.swatch} style={{ background: terrain.colour }} />
                {terrain.name}
              </>
            }
            isCurrent={terrain.id === current.id}
            onPick={() => onPick(terrain)}
          >
            {classes.map((troopClass) => (
              <HeatCell
                key={troopClass.id}
                percent={terrain[stance][troopClass.id]!}
                isBest={bestClasses(rules, terrain, stance).includes(troopClass)}
              />
            ))}
          </Row>
        ))}
      </AlmanacTable>
    </Card>
  );
}

function HeatCell({ percent, isBest }: { percent: number; isBest: boolean }): ReactNode {
  const heat = 100 * Math.min(1, Math.abs(percent) / HOTTEST_PERCENT);
  const hue = percent < 0 ? 'var(--hindered)' : 'var(--helped)';
  return (
    <td>
      <div style={{ background: `color-mix(in srgb, ${hue} ${heat}%, var(--raised))` }}>
        {isBest && <Star aria-hidden />}
        {signedPercent(percent)}
        {isBest && <span className="visually-hidden"> (best)</span>}
      </div>
    </td>
  );
}
