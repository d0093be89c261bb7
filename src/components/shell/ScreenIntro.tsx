import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { closeIntro, useIsIntroOpen } from '../../state/intros';
import { Button, IconButton } from '../ui/Button';
import type { UiCommand } from '../ui/commands';
import styles from './ScreenIntro.module.css';

interface ScreenIntroProps {
  /** The screen's path, such as "/plan". */
  screen: string;
  /** The job, as a verb and its object: "Rehearse a castle siege". */
  title: string;
  /** The game that the screen serves. */
  game: string;
  /** One or two ways to begin, the likeliest first. Taking one closes the introduction. */
  steps: readonly Pick<UiCommand, 'label' | 'run'>[];
  /** One short sentence. A phone on its side has no room for it. */
  children: ReactNode;
}

/** Says what a screen is for and offers its first step, in a strip above the work. */
export function ScreenIntro({ screen, title, game, steps, children }: ScreenIntroProps): ReactNode {
  if (!useIsIntroOpen(screen)) return null;
  const close = (): void => closeIntro(screen);
  return (
    <aside className={styles.intro} aria-label="About this screen">
      <hgroup className={styles.heading}>
        <h2>{title}</h2>
        <p>{game}</p>
      </hgroup>
      <p className={styles.purpose}>{children}</p>
      <div className={styles.steps}>
        {steps.map(({ label, run }, place) => (
          <Button
            key={label}
            variant={place === 0 ? 'primary' : 'outline'}
            onClick={() => {
              close();
              run();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      <IconButton
        className={styles.close}
        icon={X}
        label="Hide this introduction"
        onClick={close}
      />
    </aside>
  );
}
