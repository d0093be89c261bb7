import { useEffect, useRef, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Recording } from '../../engine/siege/net/recording/recording-file';
import { inWorker } from '../../feed/recording/jobs';
import { importRecording, recordingPath } from '../../state/live/recordings';
import { toastError } from '../../state/toasts';
import { useIncomingFiles } from '../shell/incoming';
import { Banner } from '../ui/Notice';
import { download } from '../ui/transfer';

export function exportRecording(recording: Recording): void {
  inWorker((jobs) => jobs.write(recording)).then(
    (file) => download(recording.name, '.recording', file),
    toastError,
  );
}

/** The files of one drop arrive one by one. */
const PARTS_ARRIVE_MS = 150;

function isPart({ name }: File): boolean {
  return /\.mucap$/i.test(name);
}

/** Reads the files that are brought to the Live screen, one at a time, and opens each. A capture's parts are read together. */
export function IncomingRecordings(): ReactNode {
  const [waiting, setWaiting] = useState<File[][]>([]);
  const parts = useRef<File[]>([]);
  useIncomingFiles('/live', async (file) => {
    if (!isPart(file)) return setWaiting((others) => [...others, [file]]);
    const count = parts.current.push(file);
    await new Promise((resume) => setTimeout(resume, PARTS_ARRIVE_MS));
    if (parts.current.length !== count) return;
    const capture = parts.current.splice(0);
    setWaiting((others) => [...others, capture]);
  });
  const [files] = waiting;
  useEffect(() => {
    if (!files) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    void importRecording(files, signal)
      .then(
        (id) => signal.aborted || navigate(recordingPath(id)),
        (error: unknown) => signal.aborted || toastError(error),
      )
      .then(() => signal.aborted || setWaiting((all) => all.slice(1)));
    return () => leaving.abort();
  }, [files]);

  if (!files) return null;

  return (
    <Banner tone="plain" actions={[{ label: 'Cancel', run: () => setWaiting([]) }]}>
      Reading {files[0]!.name}…
    </Banner>
  );
}
