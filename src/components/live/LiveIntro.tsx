import type { ReactNode } from 'react';
import { ScreenIntro } from '../shell/ScreenIntro';
import { SIEGE_GAME } from '../siege/wording';
import type { UiCommand } from '../ui/commands';

const WORDS = {
  home: [
    'Lead a siege live',
    "Send your orders to your members' phones, in a practice battle or the real one, and watch it again afterwards.",
  ],
  host: [
    'Host a practice battle',
    'Two commanders fight a simulated siege, and their members follow on their phones.',
  ],
  commander: [
    'Command a practice battle',
    "Choose a group and click the map. The order goes to your members' phones.",
  ],
  leader: [
    'Lead the real siege',
    "Press a button when a gate falls, and your members' phones show their next orders.",
  ],
  member: [
    'Follow your orders',
    'Choose your name or group, and keep this page open beside the game.',
  ],
  recording: ['Watch a recorded siege', 'Play it, or drag the timeline to any moment.'],
  tap: [
    'Watch your own game',
    'The tap reads what the game server sends to your game, and this map shows it.',
  ],
  feed: [
    'Watch a game server',
    'The map shows what the server sends: gates, orders and your own side.',
  ],
} as const;

export type LivePage = keyof typeof WORDS;

interface LiveIntroProps {
  page: LivePage;
  /** Left out where the first step is in the banner or card just below. */
  step?: Pick<UiCommand, 'label' | 'run'>;
}

export function LiveIntro({ page, step }: LiveIntroProps): ReactNode {
  const [title, purpose] = WORDS[page];
  return (
    <ScreenIntro screen="/live" title={title} game={SIEGE_GAME} steps={step ? [step] : []}>
      {purpose}
    </ScreenIntro>
  );
}
