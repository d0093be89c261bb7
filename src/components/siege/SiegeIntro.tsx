import type { ReactNode } from 'react';
import { useSession } from '../../state/documents/store';
import { showView } from '../../state/siege/briefing';
import { useOurs } from '../../state/siege/editor';
import { showRosterDialog } from '../../state/siege/rosters';
import { scenarios } from '../../state/siege/scenarios';
import { ScreenIntro } from '../shell/ScreenIntro';
import type { PanelProps } from './panel-props';
import { SIEGE_GAME } from './wording';

export function SiegeIntro({ source, scenario }: PanelProps): ReactNode {
  const isShared = useSession(scenarios)?.origin === 'shared';
  const isPlanned = scenario.alliances[useOurs(scenario)]!.phases !== undefined || isShared;
  const play = { label: 'Watch this battle', run: () => source.setPlaying?.(true) };
  const paste = { label: 'Add your players', run: () => showRosterDialog('list') };
  const brief = { label: 'Open the briefing', run: () => showView('briefing') };
  return (
    <ScreenIntro
      screen="/siege"
      title="Rehearse a siege"
      game={SIEGE_GAME}
      steps={isPlanned ? [brief, play] : [play, paste]}
    >
      Give your groups orders on the map, see how the battle goes, and send each player their job.
    </ScreenIntro>
  );
}
