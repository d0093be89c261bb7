import type { History } from '../../src/engine/siege/model/history';

/** Each list as JSON without its brackets, so that the parts of a long battle join without being parsed. */
export type HistoryText = Record<keyof History, string>;

export function historyText({ events, strengths }: History): HistoryText {
  return {
    events: JSON.stringify(events).slice(1, -1),
    strengths: JSON.stringify(strengths).slice(1, -1),
  };
}

export function joinHistoryTexts(before: HistoryText, after: HistoryText): HistoryText {
  const join = (a: string, b: string): string => (a && b ? `${a},${b}` : a + b);
  return {
    events: join(before.events, after.events),
    strengths: join(before.strengths, after.strengths),
  };
}

export const NO_HISTORY_TEXT: HistoryText = { events: '', strengths: '' };

export function historyMessage({ events, strengths }: HistoryText, whole: boolean): string {
  return `{"type":"history","whole":${whole},"events":[${events}],"strengths":[${strengths}]}`;
}
