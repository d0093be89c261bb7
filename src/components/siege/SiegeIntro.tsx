import type { ReactNode } from 'react';
import type { SiegeSource } from '../../feed/source';
import { useSession } from '../../state/documents/store';
import { showRosterDialog } from '../../state/siege/rosters';
import { scenarios } from '../../state/siege/scenarios';
import { ScreenIntro } from '../shell/ScreenIntro';
import { SIEGE_GAME } from './wording';

export function SiegeIntro({ source }: { source: SiegeSource }): ReactNode {
  const isShared = useSession(scenarios)?.origin === 'shared';
  const play = { label: 'Watch this battle', run: () => source.setPlaying?.(true) };
  const paste = { label: 'Add your players', run: () => showRosterDialog('list') };
  return (
    <ScreenIntro
      screen="/siege"
      title="Rehearse a siege"
      game={SIEGE_GAME}
      steps={isShared ? [play] : [play, paste]}
    >
      Give your groups orders on the map, see how the battle goes, and send each player their job.
    </ScreenIntro>
  );
}
