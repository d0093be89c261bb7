import type { ReactNode } from 'react';
import { type ReadPlayer, type RosterReading } from '../../../engine/siege/roster/reading';
import { countOf, listOf } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { optionsOf, Select } from '../../ui/Select';
import styles from './Roster.module.css';

/** An answer in place of a class. No class's id has a space. */
export const LEAVE_OUT = 'leave out';
const ASK = 'Choose a class…';
const MOST_LISTED = 30;

interface ReadPlayersProps {
  source?: string;
  reading: RosterReading;
  /** The reading's players, with the classes that were chosen since. */
  answered: ReadPlayer[];
  onAnswer: (names: string[], id: string) => void;
}

export function ReadPlayers({ source, reading, answered, onAnswer }: ReadPlayersProps): ReactNode {
  const { leftOut, remarks } = reading;
  // Those whose class is asked for come first, and stay there once it is chosen.
  const wasAsked = (_: unknown, index: number): boolean => reading.players[index]!.class === null;
  const players = [
    ...answered.filter(wasAsked),
    ...answered.filter((one, index) => !wasAsked(one, index)),
  ];
  const classes = useGameData().classes.filter(({ kind }) => kind === 'game');
  const options = [...optionsOf(classes), { value: LEAVE_OUT, label: 'Leave out' }];
  const unknown = players.filter((player) => player.class === null).map(({ name }) => name);
  return (
    <>
      {leftOut.length > 0 && (
        <Notice title="Left out:">
          {listOf(
            leftOut.map(({ name, why }) => `${name} (${why})`),
            MOST_LISTED,
          )}
        </Notice>
      )}
      {remarks.length > 0 && <Notice tone="warning">{listOf(remarks, MOST_LISTED)}</Notice>}
      <Section
        title={source ? `Read from ${source}` : 'What was read'}
        aside={countOf(players.length, 'player')}
      >
        <ul className={styles.read}>
          {players.map(({ name, class: id, party, note }) => (
            <li key={name} data-unknown={id === null}>
              <Select
                label={name}
                hint={[party, note].filter(Boolean).join('; ') || undefined}
                value={id ?? ASK}
                options={options}
                onChange={(chosen) => onAnswer([name], chosen)}
              />
            </li>
          ))}
        </ul>
      </Section>
      {unknown.length > 1 && (
        <Select
          label={`All ${unknown.length} without a class`}
          value={ASK}
          options={options}
          onChange={(chosen) => onAnswer(unknown, chosen)}
        />
      )}
    </>
  );
}
