import { Download, Trash2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatClock } from '../../../engine/siege/time';
import { describeStorageFailure } from '../../../state/documents/storage';
import { readStored } from '../../../state/live/recording-store';
import { recordingPath, removeRecording, useRecordingCards } from '../../../state/live/recordings';
import { toastError } from '../../../state/toasts';
import { deliver } from '../../shell/incoming';
import { Button, IconButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { chooseFiles } from '../../ui/transfer';
import { exportRecording } from '../recording-files';

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function Recordings(): ReactNode {
  const { data: cards, error } = useRecordingCards();
  const choose = (): void =>
    chooseFiles((files) => files.forEach((file) => deliver('/live', file)));
  return (
    <section>
      <header>
        <h2>Recordings</h2>
        <Button icon={Upload} onClick={choose}>
          Open a file
        </Button>
      </header>
      <p className="muted">
        This browser records every battle that you watch here. You can also open an exported
        recording, a .mucap from OpenMU (choose all its parts together), or a game server's raw
        bytes.
      </p>
      {error && (
        <Notice tone="refusal">{describeStorageFailure(error)}, so nothing is recorded.</Notice>
      )}
      <ul aria-label="Recordings">
        {cards?.map(({ id, name, madeAt, ms, bytes, isUnsaved }) => (
          <li key={id}>
            <Link href={recordingPath(id)}>
              {name}
              <small>
                {`${when.format(madeAt)} · ${formatClock(ms / 1000)} long · ${formatSize(bytes)}`}
                {isUnsaved && ' · not saved: export it before you close this tab'}
              </small>
            </Link>
            <IconButton
              icon={Download}
              label={`Export ${name}`}
              onClick={() => void readStored(id).then(exportRecording, toastError)}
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
