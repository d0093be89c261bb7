import { Download, Trash2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Recording } from '../../../engine/recording/recording-file';
import { formatClock } from '../../../engine/siege/time';
import { formatNumber } from '../../../engine/words';
import { inWorker } from '../../../feed/recording/jobs';
import { describeStorageFailure } from '../../../state/documents/storage';
import {
  importRecording,
  loadRecording,
  removeRecording,
  useRecordingCards,
} from '../../../state/live/recordings';
import { toast, toastError } from '../../../state/toasts';
import { Button, IconButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { chooseFiles, download } from '../../ui/transfer';
import styles from './Home.module.css';

/** Reading a file of more than this takes long enough to need a word. */
const LARGE_BYTES = 5_000_000;
const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export async function openRecordingFile(file: File): Promise<void> {
  if (file.size > LARGE_BYTES) toast(`Reading ${file.name}…`);
  navigate(`/live/recording/${await importRecording(file)}`);
}

export function exportRecording(recording: Recording): void {
  inWorker((jobs) => jobs.write(recording)).then(
    (file) => download(recording.name, '.recording', file),
    toastError,
  );
}

export function Recordings(): ReactNode {
  const { data: cards, error } = useRecordingCards();
  const choose = (): void =>
    chooseFiles((files) => files.forEach((file) => void openRecordingFile(file).catch(toastError)));
  return (
    <section className={styles.wide}>
      <header>
        <h2>Recordings</h2>
        <Button icon={Upload} onClick={choose}>
          Open a file
        </Button>
      </header>
      <p className="muted">
        Every feed is recorded in this browser as it arrives. You can also open an exported
        recording, or a raw capture of a game server's bytes.
      </p>
      {error && (
        <Notice tone="refusal">{describeStorageFailure(error)}, so nothing is recorded.</Notice>
      )}
      <ul aria-label="Recordings">
        {cards?.map(({ id, name, madeAt, ms, bytes }) => (
          <li key={id}>
            <Link href={`/live/recording/${id}`}>
              {name}
              <small>{`${when.format(madeAt)} · ${formatClock(ms / 1000)} · ${formatNumber(Math.ceil(bytes / 1000))} kB`}</small>
            </Link>
            <IconButton
              icon={Download}
              label={`Export ${name}`}
              onClick={() => void loadRecording(id).then(exportRecording, toastError)}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${name}`}
              onClick={() => void removeRecording(id).catch(toastError)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
