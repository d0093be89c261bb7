import { Fragment, useEffect, useState, type ReactNode, type RefObject } from 'react';
import { CalloutPlacer } from '../../../art/siege/callouts';
import { drawnWords } from '../../../art/siege/drawn-words';
import type { PinHead } from '../../../art/siege/pins';
import { boxAround } from '../../../art/siege/screen-boxes';
import type { Drawing } from '../../../engine/drawing/drawing';
import type { MarkerView } from '../../../engine/siege/model/view';
import { markersFor, rivalMarkers } from '../../../feed/readings';
import { usePointer } from '../../../state/map/pointer';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { draggedMarker } from '../../../state/siege/tools';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { PinLayer } from '../../map/StageView';
import styles from './Callouts.module.css';
import { groupLabels } from './group-labels';
import { groupNotes } from './GroupLabels';
import { headsOf, markerNotes, rivalNotes } from './Markers';
import { blockedNotes, Scratches, structureNotes } from './StructureLabels';
import { useMapScreen } from './use-map-screen';
import type { SceneProps } from './use-scene';

interface CalloutsProps extends SceneProps {
  /** All that is drawn on the map. */
  drawing: Drawing;
  /** Is told where our pins' heads are, for a press that grabs one. */
  headsRef: RefObject<PinHead<MarkerView>[]>;
}

/** The pins and labels. They are placed together, so that they keep off the fight and off each other. */
export function Callouts({ source, scene, drawing, headsRef }: CalloutsProps): ReactNode {
  const frame = useFrame(source);
  const field = useStatus(source, 'field');
  const alliances = useStatus(source, 'alliances');
  const { alliance, group } = useCommanded(source);
  const grabbed = useSiegeEditor((editor) => editor.grabbed);
  const dragged = draggedMarker(grabbed, { drag: usePointer(({ drag }) => grabbed && drag) });
  const { stage } = scene;
  const drawn = drawnWords(drawing);
  const screen = useMapScreen(stage, field, drawn, frame);
  const [placer] = useState(() => new CalloutPlacer());

  const { camera } = stage;
  const ours = markersFor(frame, alliance).map((marker) =>
    marker.group === dragged?.group ? { ...dragged, isPending: true } : marker,
  );
  const notes = [
    ...structureNotes(field, frame),
    ...markerNotes(ours, group),
    ...blockedNotes(frame),
    ...groupNotes(groupLabels(alliances, frame), alliance, camera.tileSize),
    ...rivalNotes(rivalMarkers(frame, alliance)),
  ];
  const offsets = placer.place(
    notes.map((note) => ({ ...note, anchor: camera.toScreen(note.at) })),
    screen,
  );
  useEffect(() => {
    headsRef.current = headsOf(ours, offsets);
    const labels = notes.flatMap(({ key, at, width, height }) =>
      offsets.has(key) ? { at, box: boxAround(offsets.get(key)!, width, height) } : [],
    );
    scene.fight.names.keepOff([...drawn, ...labels]);
  });
  return (
    <PinLayer className={styles.overDrawing}>
      <Scratches field={field} view={frame} />
      {notes.map(
        ({ key, render }) =>
          offsets.has(key) && <Fragment key={key}>{render(offsets.get(key)!)}</Fragment>,
      )}
    </PinLayer>
  );
}
