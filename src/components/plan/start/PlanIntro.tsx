import { memo, type ReactNode } from 'react';
import { useCityRules } from '../../../state/city-rules';
import { plans } from '../../../state/plan/plans';
import { startBlank } from '../../documents/actions';
import { ScreenIntro } from '../../shell/ScreenIntro';
import { openStartDialog } from '../actions';

const MOST_ZONES = 2;

export const PlanIntro = memo(function PlanIntro(): ReactNode {
  // The game's own page does not give its name, and players know it by these places.
  const zones = [...new Set(useCityRules().plots.map(({ zone }) => zone))].slice(0, MOST_ZONES);
  return (
    <ScreenIntro
      screen="/plan"
      title="Plan a guild city"
      game={`For guilds in ${zones.join(' and ')}`}
      steps={[
        { label: 'Start a new city', run: () => startBlank(plans) },
        { label: 'I already have a city', run: openStartDialog },
      ]}
    >
      Place buildings on the map. Bastide checks the game’s rules and gives you a build order with
      prices.
    </ScreenIntro>
  );
});
