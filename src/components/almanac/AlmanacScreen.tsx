import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { lastAddressOf, ownAddressOf, addressParts } from '../../state/almanac/address';
import { rememberVisit, useVisits } from '../../state/almanac/last-addresses';
import { useAlmanacRules } from '../../state/almanac/rules';
import { ScreenIntro } from '../shell/ScreenIntro';
import { useTabTitle } from '../shell/tab-title';
import { TopBarSlot } from '../shell/TopBarSlot';
import { Boundary } from '../ui/Boundary';
import { Notice } from '../ui/Notice';
import styles from './Almanac.module.css';
import { CopyLink } from './CopyLink';
import { quotedParts } from './LinkNotice';
import { SearchBox } from './search/SearchBox';
import { TOOLS } from './tools';

export function AlmanacScreen(): ReactNode {
  const rules = useAlmanacRules();
  const [address, navigate] = useLocation();
  const { addresses, lastTool = TOOLS[0]!.id } = useVisits();
  const [searches, setSearches] = useState(0);
  const named = addressParts(address).tool;
  const tool = TOOLS.find(({ id }) => id === named);
  useTabTitle(tool?.name);
  useEffect(() => {
    if (tool) rememberVisit(tool.id, address);
  }, [tool, address]);

  // A search result or a link in a tool is gone once it is followed, and takes the focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  const view = `${searches} ${address}`;
  const shownView = useRef(view);
  useEffect(() => {
    if (shownView.current !== view && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
    if (tool) shownView.current = view;
  }, [tool, view]);

  if (named === '') return <Redirect to={lastAddressOf(addresses, lastTool)} replace />;
  const steps = [
    { label: 'Find how many troops I need', run: () => navigate(lastAddressOf(addresses, 'hunt')) },
    { label: 'Work out a battle', run: () => navigate(lastAddressOf(addresses, 'battle')) },
  ];
  return (
    <>
      <ScreenIntro
        screen="/almanac"
        title="Check a fight before you march"
        game="For players of Illyriad"
        steps={steps}
      >
        See who wins and what it costs, or look up terrain, herbs and towns.
      </ScreenIntro>
      <div className={styles.screen}>
        <TopBarSlot>
          <SearchBox rules={rules} onOpened={() => setSearches(searches + 1)} />
          <CopyLink rules={rules} address={ownAddressOf(address)} />
        </TopBarSlot>
        <nav aria-label="Tools" className={styles.tools}>
          {TOOLS.map(({ id, name, short, gives, icon: Icon }) => (
            <Link
              key={id}
              className="pressable"
              href={id === named ? ownAddressOf(address) : lastAddressOf(addresses, id)}
              aria-current={id === named ? 'page' : undefined}
            >
              <Icon aria-hidden />
              <b>{name}</b>
              <span>{short}</span>
              <small>{gives}</small>
            </Link>
          ))}
          <p>Tables for Illyriad, gathered by its players. The almanac never contacts the game.</p>
        </nav>
        <div key={`${searches} ${named}`} className={styles.page}>
          <h2 ref={heading} tabIndex={-1}>
            {tool?.name ?? 'No such tool'}
          </h2>
          {tool ? (
            <Boundary name={tool.name}>
              <tool.Component rules={rules} />
            </Boundary>
          ) : (
            <Notice tone="refusal" role="alert">
              {`The almanac has no tool called ${quotedParts([named])}. Ask for the link again, or pick a tool.`}
            </Notice>
          )}
        </div>
      </div>
    </>
  );
}
