import { fromPayload } from './payload';

// Kept out of the link codec, so that the app can recognise a link without loading the codec.
const ROUTE = /(?:#|%23)\/([a-z]+)\/shared\//;

/** Everything before the payload. A fragment that `base` already has is dropped. */
export function linkPrefix(base: string, screen: string): string {
  return `${base.split('#')[0]}#/${screen}/shared/`;
}

/** The screen that a share link opens on; nothing for any other text. */
export function screenOfLink(text: string): string | undefined {
  return ROUTE.exec(text)?.[1];
}

/** Forgives what mail and chat do to a link: punctuation round it, and line breaks in it. */
export function payloadOf(link: string): string {
  const route = ROUTE.exec(link);
  const rest = (route ? link.slice(route.index + route[0].length) : link).trim();
  const leading = (text: string): string => /^[\w-]*/.exec(text)![0];
  // Only the check can tell whether a line break ends the link or was put into it.
  if (fromPayload(leading(rest))) return leading(rest);
  const lines = rest.split('\n').map((line) => line.trim());
  return leading(lines.join(''));
}

/** A link, or its payload, followed by the payload of the draft that it was made under. */
export function carrying(link: string, draftPayload?: string): string {
  return draftPayload === undefined ? link : `${link}/under/${draftPayload}`;
}

export function carriedPayloadOf(link: string): string | undefined {
  // The app's own address may have such a folder.
  const route = link.slice(Math.max(0, link.search(/(#|%23)\//)));
  const carried = /\/under\/(.*)/s.exec(route)?.[1];
  return carried === undefined ? undefined : payloadOf(carried);
}
