import { Link2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { partsOf, pathOf } from '../../state/almanac/address';
import { useAlmanacRules } from '../../state/almanac/rules';
import { TopBarSlot } from '../shell/TopBarSlot';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { copyText } from '../ui/transfer';
import styles from './Almanac.module.css';
import { SearchBox } from './search/SearchBox';
import { TOOLS } from './tools';

/** Where each tool was left, and under "any" the screen, so that coming back finds the inputs. */
const lastAddresses = new Map<string, string>();

export function AlmanacScreen(): ReactNode {
  const rules = useAlmanacRules();
  const [address] = useLocation();
  const tool = TOOLS.find(({ id }) => id === partsOf(address).tool);
  useEffect(() => {
    if (tool) lastAddresses.set(tool.id, address).set('any', address);
  }, [tool, address]);
  if (!tool) return <Redirect to={lastAddresses.get('any') ?? pathOf(TOOLS[0]!.id)} replace />;

  return (
    <div className={styles.screen}>
      <TopBarSlot>
        <SearchBox rules={rules} />
        <Button
          variant="primary"
          icon={Link2}
          aria-label="Copy link"
          onClick={() => copyText(location.href, 'Copied a link to this tool, with its inputs.')}
        >
          <span className="wide-only">Copy link</span>
        </Button>
      </TopBarSlot>
      <nav aria-label="Tools" className={styles.tools}>
        {TOOLS.map(({ id, name, short, gives, icon: Icon }) => (
          <Link
            key={id}
            href={id === tool.id ? address : (lastAddresses.get(id) ?? pathOf(id))}
            aria-current={id === tool.id ? 'page' : undefined}
          >
            <Icon aria-hidden />
            <b className="wide-only">{name}</b>
            <span>{short}</span>
            <small className="wide-only">{gives}</small>
          </Link>
        ))}
        <p className="wide-only">
          Tables for Illyriad, gathered by its players. The almanac never contacts the game.
        </p>
      </nav>
      <div key={tool.id} className={styles.page}>
        <h2>{tool.name}</h2>
        <Boundary name={tool.name}>
          <tool.Component rules={rules} />
        </Boundary>
      </div>
    </div>
  );
}
