import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from 'react';
import type { Gesture } from '../../canvas/gestures';
import { createStage, type Stage } from '../../canvas/stage';
import type { Point } from '../../engine/point';
import { classes } from '../ui/classes';
import styles from './StageView.module.css';

interface StageViewProps extends ComponentProps<'div'> {
  label: string;
  background: string;
  yUp?: boolean;
  /** Builds the scene when the stage is ready. May give back a function that takes it down. */
  onStage: (stage: Stage) => (() => void) | void;
  onGesture: (gesture: Gesture) => void;
}

/** A Pixi stage that fills its parent. Its children lie over the map, and may be `Pin`s. */
export function StageView(props: StageViewProps): ReactNode {
  const { label, background, yUp, onStage, onGesture, className, children, ...rest } = props;
  const host = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<Error>();
  const build = useEffectEvent(onStage);
  const report = useEffectEvent(onGesture);

  useEffect(() => {
    let isWanted = true;
    let takeDown: (() => void) | void;
    const ready = createStage(host.current!, {
      background,
      yUp,
      onGesture: (gesture) => report(gesture),
    });
    ready.then((stage) => (takeDown = isWanted ? build(stage) : undefined)).catch(setFailure);
    return () => {
      isWanted = false;
      takeDown?.();
      ready.then((stage) => stage.destroy(), setFailure);
    };
  }, [background, yUp]);

  if (failure) throw failure;
  return (
    <div
      ref={host}
      role="application"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the map is worked by keys
      tabIndex={0}
      className={classes(styles.stage, className)}
      {...rest}
    >
      {children}
    </div>
  );
}

interface PinProps {
  /** In tiles. The middle of tile 3, 4 is 3.5, 4.5. */
  at: Point;
  className?: string;
  children: ReactNode;
}

/** DOM centred on a point of the map. It follows pan and zoom through CSS, with no re-render. */
export function Pin({ at, className, children }: PinProps): ReactNode {
  const place = { '--x': at.x, '--y': at.y } as CSSProperties;
  return (
    <div className={classes(styles.pin, className)} style={place}>
      {children}
    </div>
  );
}

/** Holds many `Pin`s. A pan moves the layer as a whole, where it would restyle each pin and all in it. */
export function PinLayer({ className, children }: Omit<PinProps, 'at'>): ReactNode {
  return (
    <div className={classes(styles.pinLayer, className)} aria-hidden>
      <div>{children}</div>
    </div>
  );
}
