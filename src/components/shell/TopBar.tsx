import { ChevronDown, Info, Keyboard } from 'lucide-react';
import { Suspense, useState, type ReactNode, type Ref } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { openIntro } from '../../state/intros';
import { Button } from '../ui/Button';
import { useCommands, type UiCommand } from '../ui/commands';
import { deferred } from '../ui/deferred';
import { Menu } from '../ui/Menu';
import { CommandButton } from '../ui/Toolbar';
import { SCREENS, type Screen } from './screens';
import styles from './Shell.module.css';

const HelpSheet = deferred(async () => (await import('./HelpSheet')).HelpSheet);

interface TopBarProps {
  current: Screen;
  slotRef: Ref<HTMLDivElement>;
}

export function TopBar({ current, slotRef }: TopBarProps): ReactNode {
  const [isHelpOpen, setHelpOpen] = useState(false);
  const help: UiCommand = {
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['?'],
    run: () => setHelpOpen(true),
  };
  const about: UiCommand = {
    label: 'About this screen',
    icon: Info,
    run: () => openIntro(current.path),
  };
  useCommands('Everywhere', [help]);

  return (
    <header className={styles.bar}>
      <span className={styles.name}>
        B<span className="wide-only">astide</span>
      </span>
      <nav aria-label="Screens" className={styles.screens}>
        {SCREENS.map(({ path, label }) => (
          <Link key={path} href={path} aria-current={path === current.path ? 'page' : undefined}>
            {label}
          </Link>
        ))}
        <Menu
          trigger={
            <Button variant="quiet" className={styles.screenMenu}>
              {current.label}
              <ChevronDown aria-hidden />
            </Button>
          }
          groups={[
            SCREENS.map(({ path, label }) => ({ label, run: () => navigate(path) })),
            [about],
          ]}
        />
      </nav>
      <div ref={slotRef} className={styles.slot} />
      <span className="wide-only">
        <CommandButton command={about} />
        <CommandButton command={help} />
      </span>
      <Suspense>{isHelpOpen && <HelpSheet onClose={() => setHelpOpen(false)} />}</Suspense>
    </header>
  );
}
