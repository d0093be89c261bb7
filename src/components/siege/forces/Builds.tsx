import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MOST_BUILDS, type OwnBuild } from '../../../engine/siege/model/forces';
import { choiceName } from '../../../engine/siege/wording/forces';
import { useGameData } from '../../../state/siege/game-data';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import panels from '../Panels.module.css';
import { BuildDialog } from './BuildDialog';

export function Builds({ builds }: { builds: OwnBuild[] }): ReactNode {
  const data = useGameData();
  const [open, setOpen] = useState<number>();
  return (
    <Section title="Your own builds">
      {builds.length === 0 && (
        <p className={panels.note}>
          Is your server's gear stronger than the three levels on offer? Type in a character's
          figures.
        </p>
      )}
      <ul className={panels.rows}>
        {builds.map((build, index) => (
          <li key={index}>
            <button className={panels.row} onClick={() => setOpen(index)}>
              <span className={panels.grow}>{build.name}</span>
              <small>from {choiceName(data, build)}</small>
            </button>
          </li>
        ))}
      </ul>
      {builds.length < MOST_BUILDS && (
        <Button
          small
          variant="quiet"
          icon={Plus}
          className={panels.add}
          onClick={() => setOpen(builds.length)}
        >
          Add a build
        </Button>
      )}
      {open !== undefined && (
        <BuildDialog builds={builds} index={open} onClose={() => setOpen(undefined)} />
      )}
    </Section>
  );
}
