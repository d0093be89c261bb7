// Despite its name, this is what lets Pixi run under a policy that forbids eval.
import 'pixi.js/unsafe-eval';
import 'pixi.js/events';
import { autoDetectRenderer, Container, Ticker } from 'pixi.js';
import { Camera } from './camera';
import { GestureReader, POINTER_EVENTS, type Gesture } from './gestures';
import { WheelReader } from './wheel';

// Pixi's housekeeping would wake the page sixty times a second. Scenes free their own textures.
Ticker.system.autoStart = false;

export interface StageOptions {
  background: string;
  /** Tile rows count upwards. All that is in `world` is then mirrored, text and pictures too. */
  yUp?: boolean;
  onGesture: (gesture: Gesture) => void;
}

export interface Stage {
  /** The element that holds the canvas. */
  host: HTMLElement;
  /** In tiles: tile 3, 4 covers 3 to 4 and 4 to 5. */
  world: Container;
  /** Over the world, in CSS pixels, for what keeps its size. Place things with `camera.toScreen`. */
  overlay: Container;
  camera: Camera;
  /** Without it, a 2D canvas is drawn on. */
  hasWebGl: boolean;
  /** Asks for one frame. Nothing is drawn unless this is called or the camera moves. */
  invalidate: () => void;
  /** Runs before each frame, with the camera where it will be drawn. Returns a function that stops it. */
  beforeDraw: (listener: () => void) => () => void;
  /** Whether one finger or the left button pans. Taps are still reported. */
  setDragPans: (pans: boolean) => void;
  destroy: () => void;
}

export async function createStage(host: HTMLElement, options: StageOptions): Promise<Stage> {
  const { background, yUp = false, onGesture } = options;
  const renderer = await autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    background,
    antialias: true,
    autoDensity: true,
    skipExtensionImports: true,
  });
  const { canvas } = renderer;
  const listeners = new Set<() => void>();
  const listening = new AbortController();
  const { signal } = listening;
  let frame = 0;

  const invalidate = (): void => {
    if (!signal.aborted) frame ||= requestAnimationFrame(draw);
  };
  const camera = new Camera(renderer.events, yUp, invalidate);
  const root = new Container();
  const world = root.addChild(camera.viewport).addChild(new Container());
  const overlay = root.addChild(new Container({ eventMode: 'none' }));
  world.scale.y = yUp ? -1 : 1;

  function draw(): void {
    cancelAnimationFrame(frame);
    camera.settle();
    for (const listener of listeners) listener();
    frame = 0;
    renderer.render(root);
    publishCamera(host, camera);
  }

  const resize = (): void => {
    const [width, height] = [host.clientWidth || 1, host.clientHeight || 1];
    renderer.resize(width, height, devicePixelRatio);
    camera.resize(width, height);
  };
  // Resizing clears the canvas, so waiting for the next frame would flicker.
  const sizeWatcher = new ResizeObserver(() => {
    resize();
    draw();
  });
  const watchPixelRatio = (): void => {
    resize();
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', watchPixelRatio, { once: true, signal });
  };

  const gestures = new GestureReader(({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return camera.toMap({ x: clientX - left, y: clientY - top });
  }, onGesture);
  const grab = ({ pointerId }: PointerEvent): void => {
    canvas.setPointerCapture(pointerId);
    host.focus({ preventScroll: true });
  };
  canvas.addEventListener('pointerdown', grab, { signal });
  // A tap ends in a mouse press, which would take the focus from a field that the tap has opened.
  canvas.addEventListener('mousedown', (event) => event.preventDefault(), { signal });
  // Otherwise Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  canvas.addEventListener('touchmove', (event) => event.preventDefault(), {
    signal,
    passive: false,
  });
  // Captured on the host, so that a press can say whether it pans before the viewport sees it.
  for (const type of POINTER_EVENTS) {
    host.addEventListener(type, (event) => event.target === canvas && gestures.read(event), {
      signal,
      capture: true,
    });
  }
  const wheel = new WheelReader();
  const swipe = (event: WheelEvent): void => {
    if (event.target !== canvas || !wheel.pans(event)) return;
    event.preventDefault();
    // Otherwise the viewport would also zoom.
    event.stopImmediatePropagation();
    camera.panBy({ x: event.deltaX, y: event.deltaY });
  };
  host.addEventListener('wheel', swipe, { signal, capture: true, passive: false });
  const recover = (): void => {
    // Pixi forgets only its first 16 texture slots by itself, and would draw the rest black.
    renderer.resetState();
    invalidate();
  };
  canvas.addEventListener('webglcontextrestored', recover, { signal });

  host.prepend(canvas);
  watchPixelRatio();
  sizeWatcher.observe(host);

  return {
    host,
    world,
    overlay,
    camera,
    hasWebGl: renderer.name === 'webgl',
    invalidate,
    beforeDraw(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    setDragPans(pans) {
      if (gestures.dragPans === pans) return;
      gestures.dragPans = pans;
      camera.setDragPans(pans);
    },
    destroy() {
      listening.abort();
      sizeWatcher.disconnect();
      cancelAnimationFrame(frame);
      root.destroy({ children: true });
      renderer.destroy({ removeView: true });
    },
  };
}

/** Tells the page where the map is, so that DOM labels and browser tests can find a tile. */
function publishCamera(host: HTMLElement, camera: Camera): void {
  const origin = camera.toScreen({ x: 0, y: 0 });
  const next = camera.toScreen({ x: 1, y: 1 });
  const lengths = {
    '--origin-x': origin.x,
    '--origin-y': origin.y,
    '--tile-x': next.x - origin.x,
    '--tile-y': next.y - origin.y,
  };
  for (const [name, pixels] of Object.entries(lengths)) host.style.setProperty(name, `${pixels}px`);
  host.toggleAttribute('data-drawn', true);
}
