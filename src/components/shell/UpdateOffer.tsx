import { useState, type ReactNode } from 'react';
import { update, useUpdate } from '../../offline/updates';
import { Button } from '../ui/Button';
import styles from './UpdateOffer.module.css';

/** Floats over the screen, so that its coming moves nothing under the pointer. */
export function UpdateOffer(): ReactNode {
  const { waiting } = useUpdate();
  const [declined, setDeclined] = useState<ServiceWorker>();
  const [obstacle, setObstacle] = useState<string>();
  if (!waiting || waiting === declined) return null;
  return (
    <aside className={styles.offer} aria-label="Update">
      <output>
        <strong>An update is ready.</strong>{' '}
        {obstacle ?? 'It reloads this page and keeps your work.'}
      </output>
      <Button small variant="primary" onClick={() => void update(waiting).then(setObstacle)}>
        Update
      </Button>
      <Button small variant="quiet" onClick={() => setDeclined(waiting)}>
        Later
      </Button>
    </aside>
  );
}
