import { useEffect } from 'react';
import { routeShapes } from '../../../art/siege/routes';
import type { Point } from '../../../engine/point';
import { partsOf } from '../../../engine/siege/model/command';
import { partFor } from '../../../engine/siege/script-lines';
import { legsFrom } from '../../../engine/siege/waypoints';
import { markersFor } from '../../../feed/readings';
import { useDrawingEditor } from '../../../state/drawing/editor';
import { usePointer } from '../../../state/map/pointer';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { waypointsOf } from '../../../state/siege/tools';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import type { SceneProps } from './use-scene';

/** Shows the waypoints that lie ahead of each of our markers, and the route that is being drawn. */
export function Routes({ source, scene }: SceneProps): null {
  const { alliance } = useCommanded(source);
  const field = useStatus(source, 'field');
  const { script } = useStatus(source, 'alliances')[alliance]!;
  const isRouting = useSiegeEditor(({ tool }) => tool === 'route');
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const drag = usePointer((pointer) => (isRouting && !isDrawing ? pointer.drag : undefined));
  // As text, so that only a change of route renders this.
  const ahead = useFrameOf(source, (frame) => {
    const lines = script[partFor(alliance, frame?.defender ?? 0)];
    const routes = markersFor(frame, alliance).map((marker) => [
      marker,
      ...legsFrom(lines, marker).map((leg) => partsOf(leg).marker!),
    ]);
    return JSON.stringify(routes.filter(({ length }) => length > 1));
  });
  useEffect(() => {
    const routes = [
      ...(JSON.parse(ahead) as Point[][]),
      ...(drag ? [waypointsOf(field, drag)] : []),
    ];
    scene.routes.show(routes.flatMap(routeShapes));
  }, [scene, field, ahead, drag]);
  return null;
}
