import {
  useEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { overviewGround, paintOverview } from '../../../art/siege/overview';
import { sizeOfRect } from '../../../art/siege/space';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import { fightsIn } from '../../../feed/fights';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import styles from './Overview.module.css';
import { useAreaInView } from './use-area-in-view';
import type { SceneProps } from './use-scene';

const MOST_FIGHTS = 5;

/** The whole map in small, with a ring on each fight. The arrow keys and F do its work for a keyboard. */
export function Overview({ source, scene }: SceneProps): ReactNode {
  const field = useStatus(source, 'field');
  const frame = useFrame(source);
  const { alliance } = useCommanded(source);
  const canvas = useRef<HTMLCanvasElement>(null);
  const ground = useMemo(() => overviewGround(field), [field]);
  useEffect(() => {
    const context = canvas.current!.getContext('2d', { willReadFrequently: true })!;
    context.putImageData(ground, 0, 0);
    paintOverview(context, field, frame, alliance);
  }, [ground, field, frame, alliance]);

  const { left, top } = field.bounds;
  const { width, height } = sizeOfRect(field.bounds);
  const look = ({
    currentTarget,
    clientX,
    clientY,
    pointerId,
    buttons,
    type,
  }: PointerEvent): void => {
    if (type === 'pointerdown' && buttons === 1) currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const box = currentTarget.getBoundingClientRect();
    useSiegeEditor.setState({ followsFight: false });
    scene.stage.camera.lookAt({
      x: left + ((clientX - box.left) / box.width) * width,
      y: top + 1 - ((clientY - box.top) / box.height) * height,
    });
  };
  const fights = frame?.players.details ? fightsIn(frame).slice(0, MOST_FIGHTS) : [];
  return (
    <div
      className={styles.overview}
      style={{ '--shape': width / height } as CSSProperties}
      data-at="overview"
      data-testid="overview"
      aria-hidden
      onPointerDown={look}
      onPointerMove={look}
    >
      <canvas ref={canvas} width={width} height={height} />
      <svg viewBox={`${left} ${-top - 1} ${width} ${height}`}>
        {fights.map(({ x, y, fighters }, index) => (
          <circle key={index} cx={x} cy={-y} r={height * Math.min(0.035 + fighters / 1500, 0.07)} />
        ))}
        <InView scene={scene} />
      </svg>
    </div>
  );
}

function InView({ scene }: { scene: SiegeScene }): ReactNode {
  const area = useAreaInView(scene);
  return <rect x={area.left} y={-area.top - 1} {...sizeOfRect(area)} />;
}
