import { createContext, use, type ReactNode } from 'react';
import type { Draft } from '../../engine/drafts/draft';
import type { AssessedData } from '../../state/data/assessment';
import { useDesignOf, type DraftDesign } from '../../state/data/design';

const DesignContext = createContext<DraftDesign | null>(null);
const AssessedContext = createContext<AssessedData | undefined>(undefined);

export function DesignProvider({
  draft,
  children,
}: {
  draft: Draft;
  children: ReactNode;
}): ReactNode {
  const { design, assessed } = useDesignOf(draft);
  return (
    <DesignContext value={design}>
      <AssessedContext value={assessed}>{children}</AssessedContext>
    </DesignContext>
  );
}

export function useDesign(): DraftDesign {
  return use(DesignContext)!;
}

/** The data that was last linted, for views that need rules which load. */
export function useAssessed(): AssessedData | undefined {
  return use(AssessedContext);
}
