import { ChevronLeft, ChevronRight, Fullscreen, PencilRuler, Send } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { clamp } from '../../../engine/numbers';
import { phaseStarts } from '../../../engine/siege/phases/starts';
import { namedIn } from '../../../engine/siege/roster/share-out';
import { briefingOf } from '../../../engine/siege/wording/briefing';
import { showView } from '../../../state/siege/briefing';
import { pickTool, useOurs, useSiegeEditor } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { useStatus } from '../../../state/siege/use-source';
import { toastError } from '../../../state/toasts';
import { ScreenIntro } from '../../shell/ScreenIntro';
import { Boundary } from '../../ui/Boundary';
import { Button, IconButton } from '../../ui/Button';
import { useCommands } from '../../ui/commands';
import { Select } from '../../ui/Select';
import type { PanelProps } from '../panel-props';
import { SIEGE_GAME } from '../wording';
import styles from './Briefing.module.css';
import { BriefingMap } from './BriefingMap';
import { PhasePlayer } from './PhasePlayer';
import { PostDialog } from './PostDialog';
import { SlideText } from './SlideText';
import { useAudience } from './use-audience';
import { useSwipe } from './use-swipe';

/** The whole page, so that dialogs and messages still show. */
function setFullScreen(isWanted: boolean): void {
  if (isWanted) document.documentElement.requestFullscreen().catch(toastError);
  else if (document.fullscreenElement) document.exitFullscreen().catch(toastError);
}

/** The commanded alliance's plan, phase by phase, over its simulated battle. */
export function Briefing({ source, scenario }: PanelProps): ReactNode {
  const data = useGameData();
  const field = useStatus(source, 'field');
  const moments = useStatus(source, 'moments');
  const seconds = useStatus(source, 'seconds');
  const isKnown = useStatus(source, 'knownSeconds') >= seconds;
  const ours = useOurs(scenario);
  const alliance = scenario.alliances[ours]!;
  const slides = useMemo(
    () => briefingOf(data, field, scenario, ours),
    [data, field, scenario, ours],
  );
  const { player, choice } = useAudience(alliance);
  const [page, setPage] = useState(0);
  const [isPosting, setPosting] = useState(false);
  const index = Math.min(page, slides.length - 1);
  const slide = slides[index]!;
  const starts = slides.flatMap(({ phase, part }) => phaseStarts([phase], moments, ours, part));
  const start = starts[index]!;
  const end = Math.min(seconds, ...starts.filter((other) => other > start));

  const turn = (by: number): void => setPage(clamp(index + by, 0, slides.length - 1));
  const toggleFullScreen = (): void => setFullScreen(!document.fullscreenElement);
  const swipe = useSwipe(turn);
  useEffect(() => {
    const { tool } = useSiegeEditor.getState();
    pickTool('look');
    return () => {
      pickTool(tool);
      setFullScreen(false);
    };
  }, []);
  useCommands('Briefing', [
    { label: 'Previous phase', keys: ['arrowleft', 'pageup'], run: () => turn(-1) },
    { label: 'Next phase', keys: ['arrowright', 'pagedown'], run: () => turn(1) },
  ]);

  const head = useRef<HTMLDivElement>(null);
  const choose = {
    label: namedIn(alliance.groups).length > 0 ? 'Find your name' : 'Find your group',
    run() {
      const select = head.current!.querySelector('select')!;
      select.focus();
      select.showPicker?.();
    },
  };

  return (
    <>
      <ScreenIntro
        screen="/siege"
        title={`The plan of ${alliance.name}`}
        game={SIEGE_GAME}
        steps={[choose]}
      >
        See what you must do in each phase of the battle.
      </ScreenIntro>
      <div className={styles.briefing}>
        <div className={styles.map}>
          <Boundary name="The map">
            <BriefingMap {...{ source, slide, player }} />
          </Boundary>
        </div>
        <section className={styles.side} aria-label={`Briefing for ${alliance.name}`}>
          <div ref={head} className={styles.head}>
            <Select hideLabel label="Show the job of" {...choice} />
            {document.fullscreenEnabled && (
              <IconButton icon={Fullscreen} label="Full screen" onClick={toggleFullScreen} />
            )}
            <Button icon={Send} onClick={() => setPosting(true)}>
              Post
            </Button>
            <Button icon={PencilRuler} onClick={() => showView('editor')}>
              Editor
            </Button>
          </div>
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
          <div key={index} className={styles.slide} tabIndex={0} {...swipe}>
            <SlideText {...{ field, alliance, ours, slide, player }} />
          </div>
          {moments && start < seconds ? (
            <PhasePlayer key={`player ${index}`} {...{ source, start, end }} />
          ) : (
            <p className={styles.player}>
              {isKnown
                ? 'This phase never begins in the simulated battle.'
                : 'Simulating up to this phase…'}
            </p>
          )}
          <nav className={styles.pages} aria-label="Phases">
            <IconButton
              repeats
              variant="outline"
              icon={ChevronLeft}
              label="Previous phase"
              disabled={index === 0}
              onClick={() => turn(-1)}
            />
            <output>
              <span className="visually-hidden">{slide.title}: </span>
              {alliance.name} · phase {index + 1} of {slides.length}
            </output>
            <Button
              repeats
              variant="primary"
              aria-label="Next phase"
              disabled={index === slides.length - 1}
              onClick={() => turn(1)}
            >
              Next <ChevronRight aria-hidden />
            </Button>
          </nav>
        </section>
        {isPosting && (
          <PostDialog
            {...{ source, scenario, slides, starts, index }}
            onClose={() => setPosting(false)}
          />
        )}
      </div>
    </>
  );
}
