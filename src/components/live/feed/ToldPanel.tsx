import type { ReactNode } from 'react';
import { placeOf } from '../../../engine/siege/net/protocol/places';
import type { FeedState } from '../../../engine/siege/net/protocol/feed-state';
import { CrownState, type SwitchInfo } from '../../../engine/siege/net/protocol/packets';
import { inferredDefender } from '../../../engine/siege/net/recording/inference';
import type { FeedSetup } from '../../../engine/siege/net/recording/feed-setup';
import { Side } from '../../../engine/siege/sides';
import { countOf, formatNumber, listOf } from '../../../engine/words';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { useSignal } from '../../../state/live/use-live-feed';
import { useFrameOf } from '../../../state/siege/use-source';
import { EventLog } from '../../siege/battle/EventLog';
import { Structures } from '../../siege/battle/Structures';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { Facts, type Fact } from '../Facts';

const CROWN_STATES: Record<number, string> = {
  [CrownState.Accessible]: 'can be taken',
  [CrownState.Protected]: 'locked',
  [CrownState.Captured]: 'captured',
};

function sideName(side: number): string {
  if (side === Side.None) return 'none';
  return side === Side.Defence ? 'defender' : `attacker ${side - Side.Defence}`;
}

function holderOf({ occupied, guild, player }: SwitchInfo): string {
  return occupied ? [guild, player].filter(Boolean).join(', ') || 'held' : 'free';
}

function ifTold<T>(
  value: T | undefined,
  describe: (value: T) => string | undefined,
): string | undefined {
  return value === undefined ? undefined : describe(value);
}

/** A packet truncates the owner's name, so the full name is taken from the room where it is known. */
function ownerName(setup: FeedSetup, told: FeedState): string | undefined {
  const defender =
    setup.role && told.side !== undefined ? inferredDefender(setup, told) : undefined;
  return (
    setup.scenario.alliances[defender ?? -1]?.name ??
    ifTold(told.owner, (owner) => owner || 'nobody')
  );
}

function battleState({ running, joinedLate, isAnnounced, battles }: FeedState): string | undefined {
  if (running) return joinedLate && !isAnnounced ? 'running, joined late' : 'running';
  return ifTold(running, () => (battles > 0 ? 'over' : 'not started'));
}

/** Shows only what the game's packets have reported. */
export function ToldPanel({ source }: { source: FeedSource }): ReactNode {
  const told = useSignal(source.told);
  const { field } = source.playback.setup;
  const age = useFrameOf(source, (frame) =>
    Math.max(Math.floor((frame?.second ?? 0) - told.players.asOf), 0),
  );
  const crown = ifTold(told.crownState, (state) => CROWN_STATES[state]);
  return (
    <>
      <Section title="What the game reports">
        <Facts
          rows={[
            ['Battle', battleState(told)],
            ['Time left', ifTold(told.minutesLeft, (minutes) => countOf(minutes, 'minute'))],
            ['Our side', ifTold(told.side, sideName)],
            [
              'Our players',
              told.hasPlayers
                ? `${formatNumber(told.players.x.length)}, seen ${age} s ago`
                : undefined,
            ],
            ['Enemies', undefined],
            ['Owner', ownerName(source.playback.setup, told)],
          ]}
        />
      </Section>
      <Strangers source={source} told={told} />
      <Structures source={source} />
      <Section title={field.isCity ? 'Cornerstone' : 'Crown'}>
        <Facts
          rows={[
            ['State', crown],
            ['Progress', ifTold(told.crownMs, (ms) => `${Math.floor(ms / 1000)} s`)],
            ...field.switches.map((_, index): Fact => [
              `Switch ${index + 1}`,
              ifTold(told.switches[index], holderOf),
            ]),
          ]}
        />
      </Section>
      <EventLog source={source} />
    </>
  );
}

function Strangers({ source, told }: { source: FeedSource; told: FeedState }): ReactNode {
  const strangers = (told.mapStructures ?? [])
    .filter((structure) => placeOf(source.playback.setup.field, structure) < 0)
    .map(({ kind, x, y }) => `${kind ?? 'a structure'} at ${x}, ${y}`);
  if (strangers.length === 0) return null;
  return (
    <Notice tone="warning" title="This server's castle differs from our map.">
      It also lists: {listOf(strangers)}.
    </Notice>
  );
}
