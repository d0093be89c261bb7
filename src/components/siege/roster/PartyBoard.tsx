import { useDraggable, useDroppable } from '@dnd-kit/core';
import { memo, type ReactNode } from 'react';
import { nameById } from '../../../engine/lists';
import { sizeOf, type Group, type Member } from '../../../engine/siege/model/forces';
import { hasFreeSeat, namedParties, type PartySeat } from '../../../engine/siege/roster/seating';
import { describeMix, JOB_WORDS } from '../../../engine/siege/wording/forces';
import { countOf } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
import { GroupToken } from '../Tokens';
import type { DropTarget } from './dragging';
import styles from './Roster.module.css';

interface PartyBoardProps {
  alliance: number;
  /** With every named player already given a party. */
  groups: Group[];
  chosen?: PartySeat;
  onChoose: (seat: PartySeat) => void;
}

/** Each group's parties. A player dropped on a free place moves there, and on another player swaps. */
export function PartyBoard({ alliance, groups, chosen, onChoose }: PartyBoardProps): ReactNode {
  const data = useGameData();
  return groups.map((group, slot) => {
    const parties = namedParties(group);
    const unnamed = { members: group.members.filter(({ name }) => name === undefined) };
    const newParty = Math.max(0, ...group.members.map(({ party = 0 }) => party)) + 1;
    return (
      <section key={slot} className={styles.group} aria-label={group.name}>
        <h3>
          <GroupToken alliance={alliance} group={slot + 1} /> {group.name}
          <small>
            {countOf(sizeOf(group), 'player')}
            {sizeOf(unnamed) > 0 && `, of whom these have no name: ${describeMix(data, unnamed)}`}
          </small>
        </h3>
        <div className={styles.parties}>
          {parties.map((players) => {
            const party = players[0]!.member.party!;
            const label = `${group.name}, party ${party}`;
            return (
              <ul key={party} aria-label={label}>
                {players.map(({ member, index }) => (
                  <Player
                    key={index}
                    {...{ slot, index, member, onChoose }}
                    isChosen={chosen?.slot === slot && chosen.index === index}
                  />
                ))}
                {hasFreeSeat(group, party, data.combat.partySize) && (
                  <FreePlace
                    {...{ slot, party }}
                    label={`a free place in ${label}`}
                    text="Free place"
                  />
                )}
              </ul>
            );
          })}
          <ul data-new>
            <FreePlace
              slot={slot}
              party={newParty}
              label={`a new party in ${group.name}`}
              text="New party"
            />
          </ul>
        </div>
      </section>
    );
  });
}

function FreePlace({ text, ...target }: DropTarget & { text: string }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({
    id: `free ${target.slot} ${target.party}`,
    data: target,
  });
  return (
    <li ref={setNodeRef} className={styles.free} data-over={isOver}>
      {text}
    </li>
  );
}

interface PlayerProps extends PartySeat {
  member: Member;
  isChosen: boolean;
  onChoose: (seat: PartySeat) => void;
}

const Player = memo(function Player(props: PlayerProps): ReactNode {
  const { slot, index, member, isChosen, onChoose } = props;
  const data: DropTarget = { slot, index, party: member.party!, label: member.name! };
  const id = `player ${slot} ${index}`;
  const { attributes, listeners, setNodeRef: setDragged, isDragging } = useDraggable({ id, data });
  const { setNodeRef, isOver } = useDroppable({ id, data });
  return (
    <li ref={setNodeRef} data-over={isOver && !isDragging}>
      <button
        ref={setDragged}
        {...attributes}
        {...listeners}
        className={styles.player}
        aria-pressed={isChosen}
        data-seat={`${slot} ${index}`}
        data-faint={isDragging || member.absent}
        onClick={() => onChoose({ slot, index })}
      >
        <PlayerText member={member} />
      </button>
    </li>
  );
});

export function PlayerText({ member }: { member: Member }): ReactNode {
  const { classes } = useGameData();
  const { name, job, absent, build } = member;
  const mark = [absent && 'absent', job && JOB_WORDS[job]].filter(Boolean).join(', ');
  return (
    <>
      <bdi title={name}>{name}</bdi>
      <small>{build ?? nameById(classes, member.class)}</small>
      {mark && <em>{mark}</em>}
    </>
  );
}
