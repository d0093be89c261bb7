import { Castle, ChevronRight } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import type { Standing } from '../../../engine/city/plan';
import { countOf } from '../../../engine/words';
import { usePlanEditor } from '../../../state/plan/editor';
import { Button } from '../../ui/Button';
import { deferred } from '../../ui/deferred';
import { openStartDialog } from '../actions';
import { usePlanAnalysis } from '../analysis';
import styles from './Start.module.css';

const CityToday = deferred(async () => (await import('./CityToday')).CityToday);

function summaryOf({ planted, cityRank, buildings }: Standing): string {
  if (planted === false) return 'No Cornerstone yet';
  return `Rank ${cityRank}, ${countOf(buildings.length, 'building')}`;
}

/** The city that stands in the game, or the way to say that one does. Both are one row high. */
export function Start(): ReactNode {
  const { standing } = usePlanAnalysis();
  const isOpen = usePlanEditor(({ showsCityToday }) => Boolean(showsCityToday));
  if (!standing) {
    return (
      <Button icon={Castle} onClick={openStartDialog}>
        Start from the city I have
      </Button>
    );
  }
  return (
    <details
      className={styles.today}
      open={isOpen}
      onToggle={({ currentTarget }) =>
        usePlanEditor.setState({ showsCityToday: currentTarget.open })
      }
    >
      <summary>
        <ChevronRight aria-hidden />
        Your city today
        <span className="muted">{summaryOf(standing)}</span>
      </summary>
      <Suspense>{isOpen && <CityToday standing={standing} />}</Suspense>
    </details>
  );
}
