import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { Redirect, Router, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { queryClient } from '../../state/query-client';
import { useEdition } from '../../state/rules-in-use';
import { Boundary } from '../ui/Boundary';
import { listenForShortcuts } from '../ui/commands';
import { Toasts } from '../ui/Toasts';
import { DropAnywhere } from './DropAnywhere';
import { RulesInUse, useCarriedDraft } from './RulesInUse';
import { SCREENS } from './screens';
import styles from './Shell.module.css';
import { useScreenTitle } from './tab-title';
import { TopBar } from './TopBar';
import { SlotContext } from './TopBarSlot';

export function App(): ReactNode {
  useEffect(() => listenForShortcuts(), []);

  return (
    <QueryClientProvider client={queryClient}>
      <Router hook={useHashLocation}>
        <Boundary name="Bastide">
          <Shell />
        </Boundary>
      </Router>
      <Toasts />
    </QueryClientProvider>
  );
}

function Shell(): ReactNode {
  const [address] = useLocation();
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const edition = useEdition();
  const isReady = useCarriedDraft(address);
  const screen = SCREENS.find(({ path }) => address.split(/(?=[/?])/)[0] === path);
  useScreenTitle(screen?.label);
  if (!screen) return <Redirect to={SCREENS[0]!.path} replace />;

  return (
    <div className={styles.shell}>
      <TopBar current={screen} slotRef={setSlot} />
      <main className={styles.screen}>
        <h1 className="visually-hidden">{screen.label}</h1>
        <RulesInUse />
        <SlotContext value={slot}>
          <Boundary
            key={`${screen.path} ${screen.standsApart ?? edition}`}
            name={`The ${screen.label} screen`}
          >
            <Suspense fallback={<output className={styles.loading}>Loading…</output>}>
              {isReady && <screen.Component />}
            </Suspense>
          </Boundary>
        </SlotContext>
      </main>
      <DropAnywhere current={screen} />
    </div>
  );
}
