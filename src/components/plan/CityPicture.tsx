import { useEffect, useRef, type ReactNode } from 'react';
import { paintCity, type Framing } from '../../art/plan/portrait';
import type { Plan } from '../../engine/city/plan';
import { useCityRules } from '../../state/city-rules';

interface CityPictureProps extends Framing {
  plan: Plan;
  /** In the canvas's own pixels. It is shown as wide as its parent. */
  width?: number;
  height?: number;
}

export function CityPicture(props: CityPictureProps): ReactNode {
  const { plan, marks, reach, width = 640, height = 640 } = props;
  const rules = useCityRules();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    paintCity(canvas.current!.getContext('2d')!, rules, plan, [width, height], { marks, reach });
  }, [rules, plan, marks, reach, width, height]);
  return (
    <canvas ref={canvas} width={width} height={height} style={{ width: '100%' }} aria-hidden />
  );
}
