import { ChevronDown, Download, FlaskConical, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { FeedMoment } from '../../../engine/siege/net/recording/playback';
import { openGatesIn, scenarioFromMoment } from '../../../engine/siege/net/recording/rehearse';
import { listOf } from '../../../engine/words';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { useGameData } from '../../../state/siege/game-data';
import { scenarios } from '../../../state/siege/scenarios';
import { toast } from '../../../state/toasts';
import { addAndShow } from '../../documents/actions';
import bar from '../../documents/DocumentBar.module.css';
import { TopBarSlot } from '../../shell/TopBarSlot';
import { Button } from '../../ui/Button';
import { useCommands, type UiCommand } from '../../ui/commands';
import { Menu } from '../../ui/Menu';
import { exportRecording } from '../recording-files';

interface FeedBarProps {
  source: FeedSource;
  name: string;
  light?: ReactNode;
}

export function FeedBar({ source, name, light }: FeedBarProps): ReactNode {
  const data = useGameData();
  const { setup, log } = source.playback;
  const rehearse: UiCommand = {
    label: 'Rehearse from here',
    icon: FlaskConical,
    keys: ['r'],
    run() {
      const { moment } = source;
      addAndShow(scenarios, scenarioFromMoment(data, setup, moment));
      const open = openGatesIn(setup.field, moment.view).map(({ name }) => name);
      const gates = open.length > 0 ? ` The defenders' script holds ${listOf(open)} open.` : '';
      toast(assumptionsOf(moment) + gates);
    },
  };
  const save: UiCommand = {
    label: 'Export the recording',
    icon: Download,
    keys: ['mod+s'],
    run() {
      const chunks = log.chunksFrom(0);
      if (chunks.length === 0) toast('Nothing has been received yet.');
      else exportRecording({ name, madeAt: Date.now(), ms: source.endMs, chunks });
    },
  };
  const library = { label: 'Rooms and recordings', icon: FolderOpen, run: () => navigate('/live') };
  useCommands('Feed', [rehearse, save]);
  return (
    <TopBarSlot>
      <Menu
        groups={[[rehearse, save], [library]]}
        trigger={
          <Button variant="quiet" className={bar.name} data-testid="feed-name">
            <span>{name}</span>
            <ChevronDown aria-hidden />
          </Button>
        }
      />
      {light}
      <Button className="wide-only" onClick={() => save.run()}>
        Export
      </Button>
      <Button className="wide-only" onClick={() => rehearse.run()}>
        {rehearse.label}
      </Button>
    </TopBarSlot>
  );
}

function assumptionsOf({ view, feed }: FeedMoment): string {
  const health = 'Players, gates and statues start at full health.';
  if (view.alliances) return health;
  const enemy = 'The enemy is a copy of your side. Change it under Forces.';
  return feed.hasPlayers
    ? `${enemy} ${health}`
    : `The feed showed no positions, so everyone starts where they respawn, with the orders of that moment. ${enemy}`;
}
