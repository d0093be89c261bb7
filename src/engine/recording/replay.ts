import type { GameData } from '../data/game-data';
import { sumOf } from '../lists';
import { LiveBattle, type BattleSetup } from '../live/live-battle';
import type { Message, MessageOf } from '../live/messages';
import { headcountOf } from '../siege/scenario';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../siege/time';
import { messageEntry } from './chunk';
import type { Recording } from './recording-file';
import { Tape } from './tape';

/** Views are a second apart, or further in a battle that would hold more positions than this. */
const MOST_POSITIONS = 6_000_000;

/** Fights a finished battle again from its inputs, and records what its host saw. */
export function recordReplay(
  data: GameData,
  setup: BattleSetup,
  welcome: MessageOf<'welcome'>,
  onProgress: (share: number) => void,
): Pick<Recording, 'ms' | 'chunks'> & { hash: string } {
  const { scenario, lastTick = 0 } = setup;
  const battle = new LiveBattle(data, setup);
  const tape = new Tape();
  const record = (message: Message): void =>
    tape.append(messageEntry(battle.tick * MS_PER_TICK, message));
  const positions = (sumOf(scenario.alliances, headcountOf) * lastTick) / TICKS_PER_SECOND;
  const stride = Math.max(Math.ceil(positions / MOST_POSITIONS), 1) * TICKS_PER_SECOND;

  record({ ...welcome, role: { rank: 'host' }, scenario });
  for (let tick = 0; ; tick += stride) {
    battle.runTo(tick);
    const { events, strengths, report } = battle.step(tick);
    if (events.length + strengths.length > 0)
      record({ type: 'history', whole: false, events, strengths });
    record({ type: 'view', view: battle.view() });
    if (report) {
      record({ type: 'ended', report });
      return { ms: battle.tick * MS_PER_TICK, chunks: tape.chunksFrom(0), hash: report.hash };
    }
    onProgress(tick / lastTick);
  }
}
