import type { RefObject } from 'react';
import type { MarkerView } from '../../../engine/siege/model/view';
import { pinAt, type PinHead } from '../../../art/siege/pins';
import { contains } from '../../../engine/siege/map/tiles';
import { commandProblem } from '../../../engine/siege/scenario-problems';
import { partFor } from '../../../engine/siege/script-lines';
import { capitalised } from '../../../engine/words';
import { defenderIn } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import type { MapTool } from '../../../state/map/pointer';
import { pickTool, useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { SIEGE_TOOLS, siegeIntentOf, type SiegeIntent } from '../../../state/siege/tools';
import { useStatus } from '../../../state/siege/use-source';
import { toast } from '../../../state/toasts';

const { getState, setState } = useSiegeEditor;

/** Connects the active siege tool to the source. */
export function useSiegeTool(
  source: SiegeSource,
  headsRef: RefObject<PinHead<MarkerView>[]>,
): MapTool {
  const data = useGameData();
  const field = useStatus(source, 'field');
  const { alliance, group } = useCommanded(source);
  const tool = useSiegeEditor((editor) => editor.tool);
  const { needs, spans } = SIEGE_TOOLS[tool];

  const carryOut = (intent: SiegeIntent): void => {
    switch (intent.kind) {
      case 'order': {
        const problem = commandProblem({ data, field }, intent.command);
        return problem
          ? toast(`${capitalised(problem)}.`)
          : source.order?.(alliance, intent.command);
      }
      case 'route':
        return source.route?.(alliance, group, intent.waypoints);
      case 'choose':
        return setState({ group: intent.group });
      case 'take':
        return setState({ catapult: intent.catapult });
      case 'refuse':
        return toast(`${capitalised(intent.why)}.`);
      case 'pin':
        return setState({ origin: intent.origin });
      case 'pick':
        if (!contains(field.bounds, intent.tile)) return toast('That place is outside the map.');
        return setState({ picked: intent.tile, tool: 'look' });
    }
  };
  return {
    inspectsTaps: !needs || !source[needs],
    press({ exact, tileSize, touch }) {
      // A finger that only means to pan may land on a marker, so it needs an order tool to move one.
      const grabs = source.order && !spans && (needs === 'order' || (tool === 'look' && !touch));
      const grabbed = grabs ? pinAt(headsRef.current, exact, tileSize) : undefined;
      setState({ grabbed });
      return spans ? 'span' : grabbed ? 'click' : 'pan';
    },
    release(pointer) {
      const part = partFor(alliance, defenderIn(source.frame.value) ?? 0);
      const intent = siegeIntentOf({ ...getState(), data, field, group, part }, tool, pointer);
      setState({ grabbed: undefined });
      if (intent) carryOut(intent);
    },
    escape: () => pickTool('look'),
  };
}
