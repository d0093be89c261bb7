import { simplified, snapped } from '../src/engine/drawing/strokes';
import { scenarioKind } from '../src/engine/siege/scenario';
import { example } from './siege';

/** Invented handles of 8 to 10 characters, in the styles that players use. */
const NAMES = `xXReaperXx Zephyrion BloodMoon7 Krakatau88 lNyxaria Dragonfly Mjolnir99 SirPwnsAl
Valkyrja QuickSilvr ElfoLoco Tormenta21 Wilkolak_7 HexQueen GrimJaw666 Pikachuu FizzyBlade RongLua99
Frostbyte LadyVexx Brujita13 Kamikadze IronMaidn Yggdrasil JaguarBK1 Skullz4U Morgwyn1 TheBigOx
Azrael777 PuffAdder Cuervo_SM VodkaBear Lilith2k ShadowFax Gwynbleid RageQuitr Huracan10 Bjornulf
MissClick ZeroKelvin Xochitl5 DarthPapi Oblivyon KiwiJuice Tyranth0r Fenrisulf NoobSlayr Chupacabr
Ikazuchi WarPig1987 Sylphyde Mordekhai LagSpike Jabberwok Ragnhild3 PoisonIvy Khaleesi9 Uzumaki_7
CptCrunch Vercinget`.split(/\s/);

const CLASSES = 'knight wizard knight elf support-elf gladiator lord summoner fighter'.split(' ');
const GROUPS = ['Hammer', 'Anvil', 'West wing', 'East wing', 'Snipers', 'Crown squad'];
const JOBS = { 7: 'stone', 41: 'catapult', 50: 'crown', 53: 'switch-1', 56: 'switch-2' };

const PHASES = [
  [
    'Form up',
    { second: 0 },
    'Line up south of the canal and save cooldowns. Ignore their scouts, they bait us.',
  ],
  [
    'Crack the west door',
    { second: 75 },
    'Hammer burns Gate 4 while Anvil soaks damage. Snipers pick off mages on the ledge.',
  ],
  [
    'Courtyard',
    { event: 'gate-fell', id: 4 },
    "Rush in, turn hard right, and don't stop to loot. Drop our stone by the fountain.",
  ],
  [
    'Topple the idols',
    { event: 'statue-fell', id: 3 },
    'Split evenly between both towers. Call out stuns so that we avoid wasting them all.',
  ],
  [
    'Seal it',
    { event: 'gate-fell', id: 1 },
    'Bodyblock the corridor, shields up. One interruption and we begin from zero again!',
  ],
];
const LABELS = ['Danger', 'Their mages camp here', 'Rally point', 'No AoE yet', 'Choke'];

/** The same numbers each time, with no pattern that a link could use. */
function scatter() {
  let state = 12_345;
  return (range) => (state = (state * 48_271) % 2_147_483_647) % range;
}

/** As the pen leaves a wavy loop of 250 pixels across, at 6 pixels to a tile. */
function stroke(x, y, next) {
  const path = Array.from({ length: 200 }, (_, step) => ({
    x: x + 21 * Math.cos(step / 31) + Math.sin(step / 7) + next(10) / 60,
    y: y + 14 * Math.sin(step / 31) + Math.cos(step / 9) + next(10) / 60,
  }));
  return simplified(path, 0.25).map((point) => snapped(point, 0.5));
}

/** Sixty named players against the bundled defenders. In each of five phases, every group has an order. */
export async function guildPlan() {
  const next = scatter();
  const night = await example('siege-night');
  const groups = GROUPS.map((name, slot) => ({
    name,
    members: NAMES.slice(10 * slot, 10 * slot + 10).map((player, at) => ({
      name: player,
      class: CLASSES[next(CLASSES.length)],
      tier: ['modest', 'strong', 'elite'][next(3)],
      party: 1 + Math.floor(at / 5),
      job: JOBS[10 * slot + at],
    })),
  }));
  const tile = (phase) => ({ x: 62 + next(64), y: 85 + 22 * phase + next(25) });
  const point = (phase) => Object.values(tile(phase)).map((value) => value + next(2) / 2);
  const notes = PHASES.map(([name, when, text], phase) => {
    const shape = (kind, colour, points) => ({
      kind,
      colour,
      points: Array.from({ length: points }, () => point(phase)),
    });
    const drawing = [
      shape('arrow', 'gold', 2),
      shape('arrow', 'blue', 2),
      shape('arrow', 'red', 2),
      shape('zone', 'green', 2),
      { ...shape('note', 'white', 1), text: LABELS[phase] },
      { kind: 'pen', colour: 'violet', points: stroke(...point(phase), next) },
    ];
    return { name, when, text, drawing };
  });
  const lines = notes.flatMap(({ when }, phase) =>
    groups.map((_, slot) => ({
      when,
      action: ['attack', 'attack', 'defend', 'wait'][next(4)],
      group: slot + 1,
      ...tile(phase),
    })),
  );
  const ours = {
    name: 'Nightfall',
    crest: 'sun',
    groups,
    script: { attacking: lines },
    phases: { attacking: notes },
  };
  const plan = { ...night, name: 'Saturday, 14 March', alliances: [night.alliances[0], ours] };
  return scenarioKind.schema.parse(JSON.parse(JSON.stringify(plan)));
}
