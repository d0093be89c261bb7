import { DndContext, DragOverlay, type DragEndEvent } from '@dnd-kit/core';
import { Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Group } from '../../../engine/siege/model/forces';
import {
  seated,
  withPlayerChanged,
  withPlayerMoved,
  withPlayersSwapped,
  type PartySeat,
} from '../../../engine/siege/roster/seating';
import type { Scenario } from '../../../engine/siege/scenario';
import { useSession } from '../../../state/documents/store';
import { useGameData } from '../../../state/siege/game-data';
import { showRosterDialog } from '../../../state/siege/rosters';
import { editScenario, scenarios } from '../../../state/siege/scenarios';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Absence } from './Absence';
import { ANNOUNCEMENTS, placeUnder, targetOf, useDragSensors } from './dragging';
import { Jobs } from './Jobs';
import { PartyBoard, PlayerText } from './PartyBoard';
import { PlayerEditor } from './PlayerEditor';
import styles from './Roster.module.css';

export function PartiesDialog({ scenario, ours }: { scenario: Scenario; ours: number }): ReactNode {
  const { partySize } = useGameData().combat;
  const alliance = scenario.alliances[ours]!;
  const groups = useMemo(
    () => alliance.groups.map((group) => seated(group, partySize)),
    [alliance, partySize],
  );
  const [chosen, setChosen] = useState<PartySeat>();
  const [dragged, setDragged] = useState<PartySeat>();
  const canUndo = Boolean(useSession(scenarios)?.past.length);
  const [player, lifted] = [chosen, dragged].map(
    (seat) => seat && groups[seat.slot]?.members[seat.index],
  );

  const save = (changed: Group[]): boolean =>
    editScenario(({ alliances }) => {
      alliances[ours]!.groups = changed.map((group) => seated(group, partySize));
    });
  /** Gives the player's new seat. */
  const move = (from: PartySeat, slot: number, party?: number): PartySeat => {
    const moved = withPlayerMoved(groups, from, slot, party);
    return save(moved) ? { slot, index: moved[slot]!.members.length - 1 } : from;
  };
  const drop = ({ over }: DragEndEvent): void => {
    setDragged(undefined);
    if (!over || !dragged) return;
    const { slot, party, index } = targetOf(over);
    if (slot === dragged.slot && party === lifted!.party) return;
    let seat = { slot, index: index ?? 0 };
    flushSync(() => {
      setChosen(undefined);
      if (index === undefined) seat = move(dragged, slot, party);
      else save(withPlayersSwapped(groups, dragged, seat));
    });
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`[data-seat="${seat.slot} ${seat.index}"]`)?.focus(),
    );
  };
  const undo = (): void => {
    setChosen(undefined);
    scenarios.undo();
  };

  const footer = (
    <>
      {chosen && player && (
        <PlayerEditor
          {...{ groups, builds: scenario.builds, slot: chosen.slot, member: player }}
          onChange={(member) => save(withPlayerChanged(groups, chosen, member, partySize))}
          onMove={(slot) => setChosen(move(chosen, slot))}
          onRemove={() => {
            const group = groups[chosen.slot]!;
            save(
              groups.with(chosen.slot, {
                ...group,
                members: group.members.toSpliced(chosen.index, 1),
              }),
            );
            setChosen(undefined);
          }}
        />
      )}
      <div className={styles.closing}>
        <Button repeats icon={Undo2} disabled={!canUndo} onClick={undo}>
          Undo
        </Button>
        <Button variant="primary" onClick={() => showRosterDialog()}>
          Done
        </Button>
      </div>
    </>
  );
  return (
    <Dialog
      title={`Parties of ${alliance.name}`}
      wide
      footer={footer}
      // Escape first puts down the player who is being dragged.
      onClose={() => dragged ?? showRosterDialog()}
    >
      <p className="muted">
        Drag a player to a free place, or onto another player to swap. With a finger, hold first.
        With keys, use Space and the arrows. Click a player to give them a job, or to mark them
        absent.
      </p>
      <Jobs groups={groups} />
      <Absence scenario={scenario} ours={ours} />
      <DndContext
        sensors={useDragSensors()}
        collisionDetection={placeUnder}
        accessibility={{ announcements: ANNOUNCEMENTS, restoreFocus: false }}
        onDragStart={({ active }) =>
          setDragged({ slot: targetOf(active).slot, index: targetOf(active).index! })
        }
        onDragEnd={drop}
        onDragCancel={() => setDragged(undefined)}
      >
        <div className={styles.board}>
          <PartyBoard alliance={ours} groups={groups} chosen={chosen} onChoose={setChosen} />
        </div>
        <DragOverlay dropAnimation={null}>
          {lifted && (
            <div className={styles.player} data-lifted>
              <PlayerText member={lifted} />
            </div>
          )}
        </DragOverlay>
      </DndContext>
    </Dialog>
  );
}
