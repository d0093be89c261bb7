import { InputError } from '../../src/engine/input-error';
import { API } from '../../src/engine/siege/net/live/api';

export interface RoomLink {
  feedUrl: URL;
  token: string;
}

/** Takes a link as it is pasted from a chat, with brackets or a full stop around it. */
export function readRoomLink(pasted: string): RoomLink {
  const [, base = '', token] = /(https?:\/\/[^\s#]+)#\/live\/room\/([\w-]+)/i.exec(pasted) ?? [];
  const feedUrl = URL.parse(API.feed, base);
  if (!feedUrl || !token) {
    const cause = "must be the commander's whole link, from http to the end of #/live/room/…";
    throw new InputError("The room's link", cause);
  }
  feedUrl.protocol = feedUrl.protocol.replace('http', 'ws');
  return { feedUrl, token };
}
