import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Document } from '../../engine/documents/document';
import { carrying, payloadOf } from '../../engine/documents/link-address';
import { draftInUse } from '../rules-in-use';
import type { DocumentConfig } from './config';

/** The share link, which carries the draft in use so that others see the document under the same rules. */
async function linkTo<T extends Document>(
  config: DocumentConfig<T>,
  document: T,
  base: string,
): Promise<string> {
  const link = await config.toLink(document, base);
  return config.standsApart ? link : underRulesInUse(link);
}

/** The link, carrying the draft in use if there is one. */
export async function underRulesInUse(link: string): Promise<string> {
  const draft = draftInUse();
  if (!draft) return link;
  const { writeDraftLink } = await import('../../engine/drafts/link');
  // The reason is for those who review the draft, and not for all who are sent a plan.
  return carrying(link, payloadOf(writeDraftLink('', { ...draft, reason: undefined })));
}

export function useShareLink<T extends Document>(
  config: DocumentConfig<T>,
  document: T,
): UseQueryResult<string> {
  const queryFn = (): Promise<string> =>
    linkTo(config, document, location.origin + location.pathname);
  return useQuery({ queryKey: ['link', document], queryFn, gcTime: 0 });
}
