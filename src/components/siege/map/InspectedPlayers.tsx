import type { ReactNode } from 'react';
import { distanceBetween, tileAt, tileOf, type Point } from '../../../engine/siege/map/tiles';
import type { SiegeView } from '../../../engine/siege/model/view';
import { Activity } from '../../../engine/siege/sim/state';
import { groupTitle } from '../../../engine/siege/wording/forces';
import type { SiegeSource } from '../../../feed/source';
import { useGameData } from '../../../state/siege/game-data';
import { usePlayerNames } from '../../../state/siege/player-names';
import { useStatus } from '../../../state/siege/use-source';
import { AllianceToken } from '../Tokens';

const MOST_SHOWN = 3;
const ACTIVITY_WORDS: Record<number, string> = {
  [Activity.Resting]: 'standing',
  [Activity.Walking]: 'walking',
  [Activity.HeldUp]: 'stuck in the crowd',
  [Activity.Striking]: 'attacking',
  [Activity.Holding]: 'holding this place',
  [Activity.Healing]: 'healing',
  [Activity.Pushing]: 'pushing',
  [Activity.Teleporting]: 'teleporting',
  [Activity.AwaitingLift]: 'waiting to cross the wall',
  [Activity.Summoning]: 'summoning the party',
  [Activity.Firing]: 'firing a catapult',
} satisfies Record<(typeof Activity)[keyof typeof Activity], string>;

interface InspectedPlayersProps {
  source: SiegeSource;
  view: SiegeView;
  tile: Point;
}

/** Who stands on a tile, or else beside it: a token reaches over the edge of its own. */
export function InspectedPlayers({ source, view, tile }: InspectedPlayersProps): ReactNode {
  const { classes } = useGameData();
  const alliances = useStatus(source, 'alliances');
  const names = usePlayerNames(source);
  const { x, y, details, asOf } = view.players;
  const within = (range: number): number[] =>
    [...x.keys()].filter((row) => distanceBetween(tileAt(x[row]!, y[row]!), tileOf(tile)) <= range);
  const here = within(0);
  if (!details) {
    const age = Math.floor(view.second - asOf);
    return here.length > 0 && <p>{`${here.length} of our players, seen ${age} s ago`}</p>;
  }
  const classOf = (row: number): string | undefined =>
    classes[details.fighterClass?.[row] ?? -1]?.name;

  return (here.length > 0 ? here : within(1).slice(0, MOST_SHOWN)).map((row) => {
    const [id, alliance] = [details.id[row]!, details.alliance[row]!];
    const own = alliances[alliance];
    const aim = details.aimedAt?.[row] ?? id;
    const target = aim !== id && (names[aim] ?? classOf(details.id.indexOf(aim)));
    const who = [names[id], classOf(row)].filter(Boolean).join(', ');
    const state = [
      `Health ${details.healthPercent[row]} %`,
      details.shieldPercent && `shield ${details.shieldPercent[row]} %`,
      [ACTIVITY_WORDS[details.activity[row]!], target].filter(Boolean).join(' '),
      details.isTeleporter[row] && 'can teleport',
      details.isOutlaw[row] && 'outlaw',
    ];
    return (
      <div key={id}>
        <p>
          <AllianceToken alliance={alliance} /> {who && <b>{who} · </b>}
          {own ? `${own.name}, ${groupTitle(own, details.group[row]!)}` : 'Bystander'}
        </p>
        <p className="muted">{state.filter(Boolean).join(' · ')}</p>
      </div>
    );
  });
}
