// Links are read by these three, so none can change without a new version of the scenario.

/** A field or a word that is not here is spelled out, which only makes a link longer. */
export const WORDS = `format version name minutes seed map server builds ramPercent structures
bystanders alliances statuesLock masterTakesCrown interruptionClears respawnAtStone areaSkillsHitAll
gatesBlockTeleports kind id life defence regen destroyed crest groups attackStyle defenceStyle potions
reactionMs focusPercent blessPotions script phases drawing attacking defending members strength
areaSkill pets teleporters start class tier count build party job absent when second event action group
gate catapult zone x y text bastide-scenario castle statue openmu classic knight wizard elf support-elf
gladiator lord summoner fighter modest strong elite switch-1 switch-2 crown stone attack defend wait
release open close cease-fire life-stone gate-fell statue-fell crown-captured arrived one-gate
several-gates over-the-wall sally hold-breaches throne-room`.split(/\s/);

/** What the letters' odds start from. */
export const SAMPLE_TEXTS =
  `Siege night|Defenders|Attackers|Group 1|Group 2|Ram|Guard|Archers|Wizards
Left flank|Right flank|Reserve|Gather at the bridge|Break the outer gate|Regroup|Take the statues|Hold the line
Throne room|Dark Knight|Soul Master|Muse Elf|Magic Gladiator|Dark Lord|Summoner|Rage Fighter
Everyone meets on the bridge before the start. Buff your party, then wait for my call.
Knights go first and hit the gate. Wizards and elves stay behind them and keep the enemy away.
Do not chase anybody. If you die, come back together with your group, and never alone.
When the gate falls, push through the middle and spread out to the left and the right.
They will try to jump over the wall, so watch our back and protect the life stone.
Kill their healers first, then focus on the guild master. Use your potions early.
We need two players on each switch while the leader stands on the crown for thirty seconds.
Nobody should leave this position until the last statue is down. Listen to voice chat.
Move quickly along the side, attack from behind, and pull them out of the castle.
Once we are inside, close the doors and defend the stairs. There is only one way in.
Keep moving, because their catapult can reach this area. Stay close to your support.
If it goes wrong, fall back here and start again with the next wave after a minute.
This is the most important part of the whole fight, so make sure that you know what to do.
All other teams follow the main force, clear the yard, and block the north entrance.
It's a long run from their spawn, which gives us just enough time for the second wall.`.split(
    /[|\n]/,
  );

/** What the fields' odds start from. */
export const SAMPLE_SCENARIO = {
  format: 'bastide-scenario',
  version: 2,
  name: 'New siege',
  seed: 1,
  map: { kind: 'castle' },
  builds: [],
  ramPercent: 100,
  structures: [],
  bystanders: 0,
  alliances: [
    { crest: 'tide', name: 'Defenders', groups: [], script: { attacking: [], defending: [] } },
    {
      crest: 'sun',
      name: 'Attackers',
      groups: [
        {
          name: 'Group 1',
          strength: 100,
          areaSkill: false,
          pets: false,
          members: [
            { class: 'knight', count: 2 },
            { class: 'wizard', count: 1, tier: 'elite', name: 'Wizard', party: 1 },
          ],
        },
      ],
      script: {
        attacking: [{ when: { second: 0 }, action: 'attack', group: 1, x: 93, y: 114 }],
        defending: [],
      },
      phases: {
        attacking: [
          { name: 'Regroup', when: { event: 'gate-fell', id: 5 }, text: '', drawing: [] },
        ],
        defending: [],
      },
    },
  ],
};
