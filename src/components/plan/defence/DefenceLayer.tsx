import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { defenceMarks } from '../../../art/plan/defence-marks';
import type { CityScene } from '../../../canvas/plan/city-scene';
import { radiusAt } from '../../../engine/city/land';
import { useSurvey, type Surveyed } from '../../../state/plan/defence';
import { useGameData } from '../../../state/siege/game-data';
import { usePlanAnalysis } from '../analysis';

/** What the map shows, for the panel. The map holds it, since a phone's panel is closed while its owner edits. */
export const useShownSurvey = create<Surveyed>(() => ({}));

export function DefenceLayer({ scene }: { scene: CityScene }): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  const surveyed = useSurvey(useGameData(), plan);
  const radius = radiusAt(rules, plan.cityRank);
  useEffect(() => {
    useShownSurvey.setState(surveyed, true);
    scene.showDefence(surveyed.survey ? defenceMarks(surveyed.survey, radius) : []);
    return () => scene.showDefence([]);
  }, [scene, surveyed, radius]);
  return null;
}
