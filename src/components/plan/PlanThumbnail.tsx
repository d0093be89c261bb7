import { useEffect, useRef, type ReactNode } from 'react';
import { paintCity } from '../../art/plan/portrait';
import type { Plan } from '../../engine/city/plan';
import { useCityRules } from '../../state/city-rules';

const SIZE = [480, 360] as const;

export function PlanThumbnail({ document: plan }: { document: Plan }): ReactNode {
  const rules = useCityRules();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => void paintCity(canvas.current!.getContext('2d')!, rules, plan, SIZE),
    [rules, plan],
  );
  return (
    <canvas ref={canvas} width={SIZE[0]} height={SIZE[1]} style={{ width: '100%' }} aria-hidden />
  );
}
