import { useEffect, useRef, type ReactNode } from 'react';
import { defenceMarks } from '../../../art/plan/defence-marks';
import { paintCity } from '../../../art/plan/portrait';
import { radiusAt } from '../../../engine/city/land';
import type { Plan } from '../../../engine/city/plan';
import type { DefenceSurvey } from '../../../engine/defence/survey';
import { useCityRules } from '../../../state/city-rules';

const SIZE = [640, 640] as const;

interface CityPictureProps {
  plan: Plan;
  survey?: DefenceSurvey;
  /** The radius in view, for two pictures on one scale. */
  reach?: number;
}

export function CityPicture({ plan, survey, reach }: CityPictureProps): ReactNode {
  const rules = useCityRules();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const marks = survey && defenceMarks(survey, radiusAt(rules, plan.cityRank));
    paintCity(canvas.current!.getContext('2d')!, rules, plan, SIZE, { marks, reach });
  }, [rules, plan, survey, reach]);
  return <canvas ref={canvas} width={SIZE[0]} height={SIZE[1]} aria-hidden />;
}
