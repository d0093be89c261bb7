import type { ReactNode } from 'react';
import { TELEPORT_COLOURS } from '../../../art/siege/looks';
import { groupBy } from '../../../engine/lists';
import type { TeleportView } from '../../../engine/siege/model/view';
import { formatPoint } from '../../../engine/siege/map/coordinates';
import type { Point } from '../../../engine/siege/map/tiles';
import type { TeleportQuestion, TeleportReach } from '../../../engine/siege/teleport-reach';
import { countOf } from '../../../engine/words';
import { useSiegeEditor } from '../../../state/siege/editor';
import { Segmented } from '../../ui/Segmented';
import styles from './Map.module.css';

const SKILLS = [
  { value: 'teleport', label: 'Teleport' },
  { value: 'ally', label: 'Teleport Ally' },
] as const;

interface TeleportKeyProps {
  question: TeleportQuestion;
  from?: Point;
  reach?: TeleportReach;
  /** The single line that is being tried. */
  line?: TeleportView;
  spots?: Point[];
}

function Entry({ colour, children }: { colour: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <i style={{ color: colour }} />
      {children}
    </p>
  );
}

/** What the teleport tool's and the wall-jump overlay's shading means. */
export function TeleportKey({ question, from, reach, line, spots }: TeleportKeyProps): ReactNode {
  const { tool, showsJumps, origin } = useSiegeEditor();
  if (tool === 'catapult' || (tool !== 'teleport' && !showsJumps)) return null;
  return (
    <div className={styles.key} data-testid="teleport-key">
      <Segmented
        label="Skill"
        value={question.skill}
        options={SKILLS}
        onChange={(skill) => useSiegeEditor.setState({ skill })}
      />
      {from && !reach && <p>{`Nobody can stand on ${formatPoint(question.field, from)}.`}</p>}
      {from && reach && (
        <>
          <Entry colour={TELEPORT_COLOURS.allowed}>
            {`From ${formatPoint(question.field, from)}: ${countOf(reach.allowed.length, 'tile')} in reach`}
          </Entry>
          {[...groupBy(reach.blocked, ({ gate }) => gate)].map(([gate, tiles]) => (
            <Entry key={gate} colour={TELEPORT_COLOURS.blocked}>
              Closed Gate {gate} blocks {countOf(tiles.length, 'tile')}
            </Entry>
          ))}
        </>
      )}
      {line && (
        <p>{`To ${formatPoint(question.field, line.to)}: ${line.blockedBy === undefined ? 'allowed' : 'blocked'}`}</p>
      )}
      {showsJumps && (
        <Entry colour={TELEPORT_COLOURS.jump}>
          {spots ? `A wall can be jumped from ${countOf(spots.length, 'tile')}` : 'Searching…'}
        </Entry>
      )}
      {tool === 'teleport' && !line && (
        <small>
          {origin
            ? 'Point at a shaded tile, or tap it, to try a teleport.'
            : 'Choose a tile to try teleports from it.'}
        </small>
      )}
      {question.gatesBlockTeleports === false && (
        <small>On this server, closed gates do not block teleports.</small>
      )}
      {question.field.approximate && (
        <small>
          <b>Approximate</b> until you import your server's terrain.
        </small>
      )}
    </div>
  );
}
