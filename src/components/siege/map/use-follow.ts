import { useEffect } from 'react';
import { closeUpOn } from '../../../art/siege/framing';
import { TOKENS_FROM } from '../../../art/siege/tokens';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import { fightsIn, fightToWatch, type Skirmish } from '../../../feed/fights';
import type { SiegeSource } from '../../../feed/source';
import { useSiegeEditor } from '../../../state/siege/editor';

const LOOK_MS = 500;

/** While the camera is asked to follow the fight, keeps it there. */
export function useFollow(source: SiegeSource, scene: SiegeScene | undefined): void {
  const follows = useSiegeEditor(({ followsFight }) => followsFight);
  useEffect(() => {
    if (!follows || !scene) return;
    let watched: Skirmish | undefined;
    let stop: (() => void) | undefined;
    const look = (): void => {
      const fight = fightToWatch(fightsIn(source.frame.value), watched);
      if (!fight) return;
      if (!watched && scene.stage.camera.tileSize < TOKENS_FROM) scene.frame(closeUpOn(fight));
      stop ??= scene.follower.begin(() => useSiegeEditor.setState({ followsFight: false }));
      scene.follower.aim(fight);
      watched = fight;
    };
    look();
    const timer = setInterval(look, LOOK_MS);
    return () => {
      clearInterval(timer);
      stop?.();
    };
  }, [source, scene, follows]);
}
