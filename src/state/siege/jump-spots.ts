import { useEffect, useState } from 'react';
import type { Point } from '../../engine/siege/map/tiles';
import type { TeleportQuestion } from '../../engine/siege/teleport-reach';
import { startTrialWorker } from '../../feed/trials/pool';
import { toastError } from '../toasts';
import { useSiegeEditor } from './editor';

/** Searching the whole map would stall a frame, so a worker does it. The last answer shows meanwhile. */
export function useJumpSpots(question: TeleportQuestion | undefined): Point[] | undefined {
  const [answer, setAnswer] = useState<{ question: TeleportQuestion; spots: Point[] }>();
  const isAnswered = answer?.question === question;
  const [asked, setAsked] = useState<TeleportQuestion>();
  // Gates may open and close faster than a search runs, so searches are queued.
  if (question && !isAnswered && !asked) setAsked(question);

  useEffect(() => {
    if (!asked) return;
    const worker = startTrialWorker();
    let isWanted = true;
    worker
      .call(({ wallJumpSpots }) => wallJumpSpots(asked))
      .then((spots) => {
        setAnswer({ question: asked, spots });
        setAsked(undefined);
      })
      .catch((error: unknown) => {
        if (!isWanted) return;
        toastError(error);
        useSiegeEditor.setState({ showsJumps: false });
        setAsked(undefined);
      });
    return () => {
      isWanted = false;
      worker.close();
    };
  }, [asked]);
  return question && answer?.question.field === question.field ? answer.spots : undefined;
}
