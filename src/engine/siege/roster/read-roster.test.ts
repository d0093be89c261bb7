import { describe, expect, test } from 'vitest';
import { readBundled } from '../../../../test/data';
import { workbookOf } from '../../../../test/workbook';
import { readRoster, readRosterFile } from './read-roster';
import { loadVocabulary } from './vocabulary';

const vocabulary = await loadVocabulary(readBundled);
const read = (text) => readRoster(vocabulary, 'list', text);
const told = ({ players, leftOut }) =>
  [
    ...players.map((player) => `${player.name}=${player.class ?? '?'}`),
    ...leftOut.map(({ name }) => `-${name}`),
  ].join(' ');

const THREE = 'Axe=knight Bolt=wizard Cure=support-elf';

describe('chat', () => {
  test.each([
    'Axe - BK\nBolt (SM)\n3. Cure, energy elf',
    'BK - Axe\nSM: Bolt\nEE Cure',
    'Axe BK\nBolt Soul Master 400\nCure-EE',
    "Saturday's siege\n\n**Party 1**\n• @Axe ⚔️ [bk]\n- <:sm:123> Bolt – Grand Master\nParty 2 (1/5):\n1️⃣ Cure = EE lvl 380",
    'Party 1: Axe (DK), Bolt (mago)\r\nPT2: Cure (Elf, EE)\r\nSee you all at 20:00!',
    'Dark Knights:\nAxe\nWizards (1)\nBolt\n## EE\nCure',
    'BK\nAxe\nSM\nBolt\nEE\nCure',
    'Axe, Chiến Binh, Bolt, phap su, Cure, EE',
    '1. Axe, bk\n2. Bolt, sm\n3. Cure, ee',
    'Axe - SM\nBolt - SM\nCure - EE\nAxe - BK',
    'Axe - BK - axe@example.com\nBolt <bolt@example.org> - SM\nCure (GM) - EE',
  ])('%j', (text) => expect(told(read(text))).toBe(THREE));

  test.each([
    ['BK: Axe, Mace\nElf: Hada, Bow', 'Axe=knight Mace=knight Hada=elf Bow=elf'],
    ['DarkElf99\nMago\nDark Lord\nKnight 3', 'DarkElf99=? Mago=? Dark Lord=? Knight 3=?'],
    ['Name\nAxe\nBolt', 'Axe=? Bolt=?'],
    ['Axe, Bolt, Cure\nDart, Edge, Fang', 'Axe=? Bolt=? Cure=? Dart=? Edge=? Fang=?'],
    ['DarkElf99 - BK\nMago - BK\nKnight 3 - SM', 'DarkElf99=knight Mago=knight Knight 3=wizard'],
    ['BK - Axe\nSM - Bolt\nElf - Mago', 'Axe=knight Bolt=wizard Mago=elf'],
    ['A1 - GM\nB1 - DM\nC1 - BK/SM\nD1 - BK?\nE1 - paladin\nF1', 'A1=? B1=? C1=? D1=? E1=? F1=?'],
    ['Axe - BK\nBolt - SM\nCure, paladin', 'Axe=knight Bolt=wizard Cure=?'],
    ['Axe - BK\n{}Bolt - SM', 'Axe=knight {}Bolt=wizard'],
    ['[TW]Axe - BK\n<b>Bolt</b> - SM', '[TW]Axe=knight <b>Bolt</b>=wizard'],
    [
      'Axe - BK\n❌ Bolt - SM\nCure - EE - absent\nBench:\nDart - DL',
      'Axe=knight -Bolt -Cure -Dart',
    ],
    ['Axe, BK\nBolt, SM\nAbsent: Cure, Dart', 'Axe=knight Bolt=wizard -Cure -Dart'],
  ])('%j', (text, players) => expect(told(read(text))).toBe(players));

  test('says why a class is unclear, and what it passed over', () => {
    const { players, remarks } = read('Axe - DM\nBolt - SM\nBring your own potions please');
    expect(players[0].note).toBe('“DM” may mean gladiator or summoner, but is unclear');
    expect(remarks).toEqual(['Skipped line 3: “Bring your own potions please”']);
  });
});

describe('sheets', () => {
  const FORM = [
    ['Castle siege, week 3'],
    ['Marca temporal', 'Correo', 'Discord', 'Clase', 'Personaje', '¿Asistirás?'],
    ['2/1/2027 10:00:00', 'a@example.com', 'axe_1', 'Mago', 'Axe', 'Sí'],
    ['2/1/2027 10:05:00', 'b@example.com', 'bolt_2', 'Soul Master (SM)', 'Bolt', 'Sí'],
    ['2/1/2027 10:06:00', 'c@example.com', 'cure_3', 'EE', 'Cure', 'Sí'],
    ['2/1/2027 10:07:00', 'd@example.com', 'dart_4', 'DL', 'Dart', 'No'],
    ['2/1/2027 11:00:00', 'a@example.com', 'axe_1', 'Guerrero', 'axe', 'Sí'],
  ];

  test.each([',', ';', '\t', ' | '])("a form's answers, with %j", (delimiter) => {
    const reading = read(FORM.map((cells) => cells.join(delimiter)).join('\n'));
    expect(told(reading)).toBe('axe=knight Bolt=wizard Cure=support-elf -Dart');
    expect(JSON.stringify(reading)).not.toContain('example.com');
  });

  test('the same as a workbook, on its second sheet', async () => {
    const reading = await readRosterFile(vocabulary, 'list', workbookOf([['Notes']], FORM));
    expect(told(reading)).toBe('axe=knight Bolt=wizard Cure=support-elf -Dart');
  });

  test.each([
    'Axe\tBK\nBolt\tSM\nCure\tEE',
    'Hahmo;Luokka\nAxe;BK\nBolt;SM\nCure;EE',
    '1,BK,400,Axe,Thorns\n2,SM,380,Bolt,Thorns\n3,EE,350,Cure,Thorns',
    '"Name","Class"\n"Axe","BK"\n\n"Bolt","SM"\n"Cure","EE"\n"Total","3"',
    '| Name | Class |\n|---|---|\n| Axe | BK |\n| Bolt | SM |\n| Cure | EE |',
    'Name\tClass\tName\tClass\nAxe\tBK\tBolt\tSM\nCure\tEE',
    'BK\tSM\tEE\nAxe\tBolt\tCure',
    'Name,Class,Has wings\nAxe,BK,yes\nBolt,SM,no\nCure,EE,no',
  ])('%j', (text) => expect(told(read(text))).toBe(THREE));

  test.each([
    ['#\tName\tLevel\n1\tAxe\t400\n2\tBolt\t380', 'Axe=? Bolt=?'],
    ['Name,Class\nAxe,\nBolt,paladin\nKnight 3,EE', 'Axe=? Bolt=? Knight 3=support-elf'],
    [
      'Name,Class\n1-Hit,BK\nBolt,SM\nCure,EE\nDart,DL\n50 Cent,MG',
      '1-Hit=knight Bolt=wizard Cure=support-elf Dart=lord 50 Cent=gladiator',
    ],
    ['Name,Class\n1. Axe,BK\n2. Bolt,SM', 'Axe=knight Bolt=wizard'],
    ['{"signUps": [{"name": "-=1-Hit=-", "className": "BK"}]}', '-=1-Hit=-=knight'],
    ['Name,Class\nAxe,BK\nbolt@example.com,SM', 'Axe=knight'],
    ['Knight 1,BK\nKnight 2,SM\nElf 3,EE', 'Knight 1=knight Knight 2=wizard Elf 3=support-elf'],
    ['Party 1\tParty 2\nAxe\tCure\nBolt', 'Axe=? Bolt=? Cure=?'],
  ])('%j', (text, players) => expect(told(read(text))).toBe(players));
});

describe("the list's parties", () => {
  const partiesIn = (text) =>
    read(text)
      .players.map(({ party }) => party ?? '-')
      .join('|');

  test.each([
    '**Party 1**\nAxe - BK\nBolt - SM\nParty 2 (1/5):\nCure - EE\nOthers:\nDart - DL',
    'Party 1: Axe (BK), Bolt (SM)\nParty 2: Cure (EE)\nDart (DL)',
    'Party 1 - left gate\nBK: Axe\nAbsent: Edge\nSM: Bolt\nParty 2\nEE:\nCure\nLate:\nDart',
    'Name,Class,Party\nAxe,BK,1\nBolt,SM,1\nCure,EE,2\nDart,DL,',
    'Name,Class,Party\nAxe,BK,1.0\nBolt,SM,1\nCure,EE,2.0\nDart,DL,',
    'Party 1,Axe,BK\nParty 1,Bolt,SM\nParty 2,Cure,EE\n,Dart,DL',
    'Name\tClass\nParty 1\nAxe\tBK\nBolt\tSM\nParty 2\nCure\tEE\nLate\nDart\tDL',
  ])('%j', (text) => expect(partiesIn(text)).toBe('Party 1|Party 1|Party 2|-'));

  test.each([
    ['Party 1\tParty 2\nAxe\tCure\nBolt', 'Party 1|Party 1|Party 2'],
    ['Party 1\t\tParty 2\t\nAxe\tBK\tCure\tEE\nBolt\tSM', 'Party 1|Party 2|Party 1'],
    ['Team,Name,Class\nA,Axe,BK\n,Bolt,SM\nB,Cure,EE\n,Dart,DL', 'Team A|Team A|Team B|Team B'],
    ['Group 1\nPT1\nAxe\nPT2\nBolt\nGroup 2\nPT1\nCure', 'Group 1, PT1|Group 1, PT2|Group 2, PT1'],
    ['Players (2)\nAxe - BK\nBolt - SM', '-|-'],
    ['#,Name,Class\n1,Axe,BK\n2,Bolt,SM', '-|-'],
  ])('%j', (text, parties) => expect(partiesIn(text)).toBe(parties));
});

describe('Raid-Helper', () => {
  const SIGN_UPS = [
    ['Axe', 'Blade_Knight', 'Tank'],
    ['Bolt', 'SM', 'Ranged'],
    ['Cure', 'Elf', 'Energy_Elf'],
    ['Dart', 'Absence', 'Absence'],
    ['Edge', 'Bench', 'BK'],
    ['Fang', 'Late', 'Late'],
    ['Gale', 'Tentative', 'DL'],
  ];
  const csv = [
    'Name,Date,Time,Description',
    'Castle Siege,02-01-2027,20:00,"Be early, all"',
    '',
    'Role,Spec,Name,ID,Timestamp,Status',
    ...SIGN_UPS.map(
      ([name, role, spec], id) => `${role},${spec},${name},${id},02-01-2027 10:00,primary`,
    ),
  ].join('\n');
  const status = 'primary';
  const signUps = SIGN_UPS.map(([name, className, specName]) => ({
    name,
    className,
    specName,
    status,
  }));
  const signups = SIGN_UPS.map(([name, role, spec]) => ({ name, class: role, spec, status }));

  test.each([
    ['CSV', csv],
    ['JSON', JSON.stringify({ title: 'Siege', signUps })],
    ['JSON from chat', `\`\`\`json\n${JSON.stringify({ signUps })}\n\`\`\``],
    ['older JSON', JSON.stringify({ signups })],
  ])('%s', (_, text) => expect(told(read(text))).toBe(`${THREE} Fang=? Gale=lord -Dart -Edge`));

  test('JSON between a title with brackets and a greeting', () => {
    const reading = read(`Siege {} Sat\n${JSON.stringify({ signUps })}\n\nSee you\n`);
    expect(told(reading)).toContain(THREE);
    expect(reading.remarks).toEqual([
      'Skipped the text above the list: “Siege {} Sat”',
      'Skipped the text below the list: “See you”',
    ]);
  });

  test.each([0, 2])('JSON under a title, indented by %i', (indent) => {
    const reading = read(`// From axe@example.com\n${JSON.stringify({ signUps }, null, indent)}`);
    expect(told(reading)).toContain(THREE);
    expect(reading.remarks).toEqual(['Skipped the text above the list: “// From @”']);
  });
});

test.each([
  ['', 'list: names no player'],
  ['Name,Class\n,BK\n,SM', 'No column holds names'],
  ['Axe - BK\nBo\0lt', 'list: line 2: is not plain text in UTF-8'],
  [`Axe - BK\n${'x'.repeat(130)} - SM`, /line 2: the name “x+…” is too long by 10/],
  ['Name,Class\nAxe,BK\nCure,EE\n"Bolt,SM\nDart,DL', 'row 4: has a cell that starts with a quote'],
  ['{"signUps": [{"name": 3}]}', 'signUps[0].name'],
  ['Saturday\n\n{"signUps": [{"name" "Axe"}]}', 'line 3: is damaged'],
  ['{"format": "bastide-plan"}', 'not a Raid-Helper export'],
  [
    Array.from({ length: 1001 }, (_, n) => `P${n} - BK`).join('\n'),
    'line 1001: is past the limit of 1,000 players',
  ],
  ['Axe\n'.repeat(5001), 'line 5001: is past the limit of 5,000 lines'],
])('refusal %#', (text, message) => expect(() => read(text)).toThrow(message));

test('a workbook that is damaged or vast is refused', async () => {
  const open = (bytes) => readRosterFile(vocabulary, 'list', bytes);
  await expect(open(workbookOf([['Axe']]).slice(0, 200))).rejects.toThrow('is damaged');
  await expect(open(workbookOf([['x'.repeat(21e6)]]))).rejects.toThrow('limit of 20 MB');
  const far = Object.assign([], { 0: ['Axe'], 1_000_000: ['Bolt', 'SM', 'late'] });
  await expect(open(workbookOf(far))).rejects.toThrow('2,000,000 cells');
});
