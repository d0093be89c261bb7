import { useSuspenseQuery } from '@tanstack/react-query';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { refuseOversize } from '../../../engine/documents/json';
import { readRoster, readRosterFile } from '../../../engine/siege/roster/read-roster';
import type { RosterReading } from '../../../engine/siege/roster/reading';
import { rosterKind } from '../../../engine/siege/roster/roster';
import { loadVocabulary, type Vocabulary } from '../../../engine/siege/roster/vocabulary';
import { dataQuery } from '../../../state/data-files';
import { messageOf } from '../../../state/toasts';

const vocabularyQuery = dataQuery('roster-words', loadVocabulary);

interface Attempt {
  reading?: RosterReading;
  fault?: string;
}

function attemptText(vocabulary: Vocabulary, text: string): Attempt {
  try {
    return text.trim() === '' ? {} : { reading: readRoster(vocabulary, 'The list', text) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

async function attemptFile(vocabulary: Vocabulary, file: File): Promise<Attempt> {
  try {
    refuseOversize(file.name, file.size, rosterKind.megabytes);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { reading: await readRosterFile(vocabulary, file.name, bytes) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** What the file holds, or without one the text. */
export function useReading(text: string, file: File | undefined): Attempt {
  const vocabulary = useSuspenseQuery(vocabularyQuery).data;
  const settled = useDeferredValue(text);
  const ofText = useMemo(() => attemptText(vocabulary, settled), [vocabulary, settled]);
  const [ofFile, setOfFile] = useState<Attempt & { file: File }>();
  useEffect(() => {
    let isWanted = true;
    if (file)
      void attemptFile(vocabulary, file).then((read) => isWanted && setOfFile({ ...read, file }));
    return () => void (isWanted = false);
  }, [vocabulary, file]);
  if (!file) return ofText;
  return ofFile?.file === file ? ofFile : {};
}
