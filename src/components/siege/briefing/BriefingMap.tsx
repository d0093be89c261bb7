import { useEffect, useMemo, type ReactNode } from 'react';
import { frameOfPlan } from '../../../art/siege/framing';
import type { Player } from '../../../engine/siege/phases/duties';
import { markersOf } from '../../../engine/siege/script-lines';
import type { Slide } from '../../../engine/siege/wording/briefing';
import type { SiegeSource } from '../../../feed/source';
import { showOnMap, useSiegeEditor } from '../../../state/siege/editor';
import { SiegeMap } from '../map/SiegeMap';
import { PhaseMarks } from '../orders/PhaseMarks';

interface BriefingMapProps {
  source: SiegeSource;
  slide: Slide;
  player?: Player;
}

/** The battle under a phase's drawing. It takes no orders. */
export function BriefingMap({ source, slide, player }: BriefingMapProps): ReactNode {
  const watched = useMemo(() => ({ frame: source.frame, status: source.status }), [source]);
  const { lines } = player ? slide.jobOf(player) : slide.phase;
  useEffect(() => {
    const area = frameOfPlan(
      source.status.value.field,
      slide.drawing,
      markersOf(slide.phase.lines),
    );
    if (area) showOnMap(area);
    else useSiegeEditor.setState({ followsFight: true });
    return () => useSiegeEditor.setState({ followsFight: false });
  }, [source, slide]);
  useEffect(() => player && useSiegeEditor.setState({ group: player.group }), [player]);
  return (
    <SiegeMap
      source={watched}
      drawing={{ shapes: slide.drawing }}
      pins={<PhaseMarks source={source} lines={lines} />}
      hidesTools
    />
  );
}
