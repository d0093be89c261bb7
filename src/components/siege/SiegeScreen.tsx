import { useEffect, type ReactNode } from 'react';
import { useRoute } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { plans } from '../../state/plan/plans';
import { siegeOf } from '../../state/siege/besiege';
import { useIsBriefing } from '../../state/siege/briefing';
import { pickTool, takeCommand } from '../../state/siege/editor';
import { useGameData } from '../../state/siege/game-data';
import { importTerrain } from '../../state/siege/maps';
import { useOpenings } from '../../state/siege/openings';
import { isRosterFile, showRosterDialog } from '../../state/siege/rosters';
import { scenarios } from '../../state/siege/scenarios';
import { toastError } from '../../state/toasts';
import { openFile } from '../documents/actions';
import { DocumentBanners } from '../documents/DocumentBanners';
import { useAddressedDocument } from '../documents/use-document';
import { useIncomingFiles } from '../shell/incoming';
import { RehearsalWorkspace } from './RehearsalWorkspace';

const BESIEGE = 'besiege/';

export function SiegeScreen(): ReactNode {
  // Asked for first, so that broken data is not reported as a scenario that will not open.
  useGameData();
  const id = useRoute('/siege/*')[1]?.['*'];
  useIncomingFiles('/siege', async (file) => {
    if (/\.att$/i.test(file.name)) return importTerrain(file);
    return (await isRosterFile(file)) ? showRosterDialog('list', file) : openFile(scenarios, file);
  });
  return id?.startsWith(BESIEGE) ? (
    <Besiege address={id.slice(BESIEGE.length)} />
  ) : (
    <Open id={id} />
  );
}

function Open({ id }: { id?: string }): ReactNode {
  const session = useAddressedDocument(scenarios, id);
  const isBriefing = useIsBriefing();
  const opening = useOpenings();
  return (
    <>
      {!(isBriefing && session?.origin === 'shared') && <DocumentBanners store={scenarios} />}
      {session && <RehearsalWorkspace key={opening} scenario={session.present} />}
    </>
  );
}

/** Makes a scenario of a plan and takes command of its defence, in place of this address so that Back returns to the plan. */
function Besiege({ address }: { address: string }): ReactNode {
  useEffect(() => {
    let isWanted = true;
    const besiege = async (): Promise<void> => {
      const [planId = '', attackers] = address.split(/\/(?=\d+$)/);
      const scenario = await siegeOf(await plans.load(planId), Number(attackers));
      if (!isWanted) return;
      await scenarios.open(scenarios.add(scenario));
      takeCommand(0);
      pickTool('defend');
    };
    void besiege()
      .catch(toastError)
      .then(() => isWanted && navigate('/siege', { replace: true }));
    return () => void (isWanted = false);
  }, [address]);
  return null;
}
