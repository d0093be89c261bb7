import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Recording } from '../../engine/siege/net/recording/recording-file';
import { inWorker } from '../../feed/recording/jobs';
import { importRecording, recordingPath } from '../../state/live/recordings';
import { toastError } from '../../state/toasts';
import { useIncomingFiles } from '../shell/incoming';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Notice';
import { download } from '../ui/transfer';

export function exportRecording(recording: Recording): void {
  inWorker((jobs) => jobs.write(recording)).then(
    (file) => download(recording.name, '.recording', file),
    toastError,
  );
}

/** Reads the files that are brought to the Live screen, one at a time, and opens each. */
export function IncomingRecordings(): ReactNode {
  const [waiting, setWaiting] = useState<File[]>([]);
  useIncomingFiles('/live', async (added) => setWaiting((files) => [...files, added]));
  const [file] = waiting;
  useEffect(() => {
    if (!file) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    void importRecording(file, signal)
      .then(
        (id) => signal.aborted || navigate(recordingPath(id)),
        (error: unknown) => signal.aborted || toastError(error),
      )
      .then(() => signal.aborted || setWaiting((files) => files.slice(1)));
    return () => leaving.abort();
  }, [file]);

  if (!file) return null;
  const cancel = (
    <Button small onClick={() => setWaiting([])}>
      Cancel
    </Button>
  );
  return (
    <Banner tone="plain" actions={cancel}>
      Reading {file.name}…
    </Banner>
  );
}
