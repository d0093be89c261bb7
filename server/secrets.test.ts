import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DRAWING_COLOURS } from '../src/engine/drawing/drawing';
import { JOBS } from '../src/engine/siege/model/forces';
import { RANKS } from '../src/engine/siege/net/protocol/audience';
import { captors, drill, endBattle, playOn, startBattle, startServer, until } from '../test/live';

/** Every private text names its alliance, and every shape has its alliance's colour. */
function withSecrets(alliance, index, jobs) {
  const secret = (kind) => `Secret${index}${kind}`;
  const colour = DRAWING_COLOURS[index];
  const drawing = (kind) => [
    { kind: 'note', colour, points: [[90, 20]], text: secret(kind) },
    {
      kind: 'arrow',
      colour,
      points: [
        [1, 2],
        [3, 4],
      ],
    },
  ];
  const notes = [{ second: 0 }, { second: 4 }, { event: 'gate-fell', id: 5 }, { second: 500 }].map(
    (when) => ({ when, name: secret('phase'), text: secret('text'), drawing: drawing('sketch') }),
  );
  const named = jobs.map((job, at) => ({ class: 'knight', name: `${secret('name')}${at}`, job }));
  const groups = alliance.groups.map(({ size, class: id, ...group }, slot) => ({
    ...group,
    members: [{ class: id, count: size }, ...(slot === 0 ? named : [])],
  }));
  const phases = { attacking: notes, defending: notes };
  return { ...alliance, groups, phases, drawing: drawing('drawing') };
}

function ownersOfSecretsIn(text) {
  const colours = [...text.matchAll(/"colour":"(\w+)"/g)].map(([, it]) =>
    DRAWING_COLOURS.indexOf(it),
  );
  const named = [...text.matchAll(/Secret(\d)/g)].map(([, index]) => Number(index));
  return [...new Set([...colours, ...named])];
}

/** Joins by a link, and keeps every frame and every HTTP answer that it is given. */
async function eavesdropper(server, { alliance, rank, link }) {
  const heard = [];
  const rejoin = async () => {
    const player = await server.join(link);
    heard.push(player.texts, player.packets);
    return player;
  };
  const ask = async () => {
    const headers = { Authorization: `Bearer ${link}` };
    heard.push([await (await fetch(`${server.url}api/server`, { headers })).text()]);
    const answer = await server.askReplay(link);
    const body = await answer.text();
    heard.push([...answer.headers], answer.ok ? await server.replayFor(link) : [body]);
  };
  const all = () => heard.flat().map((it) => (typeof it === 'string' ? it : JSON.stringify(it)));
  return { alliance, rank, player: await rejoin(), rejoin, ask, all };
}

const STEPS = {
  play: ({ server, room, real }) =>
    real ? (server.clock.now += 15_000) : playOn(server, room, 15),
  rejoin: ({ guests }) => Promise.all(guests.map((guest) => guest.rejoin())),
  call: ({ guests }) =>
    Promise.all(
      guests.map(({ player }) =>
        player.attempt({ type: 'call-phase', ...player.last('phase')?.next }),
      ),
    ),
  async next(setting) {
    await finish(setting);
    await setting.room.host.attempt({ type: setting.real ? 'again' : 'next' });
    await startBattle(setting.room);
  },
};

async function finish({ room, real, guests }) {
  await (real ? room.host.attempt({ type: 'end' }) : endBattle(room));
  await Promise.all(guests.flatMap((guest) => [guest.ask(), guest.rejoin()]));
}

const WITH_CAPTURE = ['call', 'play', 'play', 'play', 'play', 'call', 'next', 'call'];

it(
  "lets no name, drawing or phase reach another alliance's links",
  { timeout: 120_000 },
  async () => {
    const server = await startServer();
    const property = fc.asyncProperty(
      fc.option(fc.nat(2), { nil: undefined, freq: 3 }),
      fc.array(fc.constantFrom(undefined, ...JOBS), { minLength: 1, maxLength: 3 }),
      fc.array(fc.constantFrom(...Object.keys(STEPS)), { maxLength: 5 }),
      async (realFor, jobs, steps) => {
        const real = realFor !== undefined;
        const plain = drill({ statuesLock: false, masterTakesCrown: false });
        const alliances = plain.alliances
          .with(1, captors())
          .map((it, at) => withSecrets(it, at, jobs));
        const room = await server.openRoom({ ...plain, alliances }, { real, alliance: realFor });
        const { links } = room.host.last('keys');
        expect(links).toHaveLength(RANKS.length * (real ? 1 : 3));
        const guests = await Promise.all(links.map((link) => eavesdropper(server, link)));
        const setting = { server, room, real, guests };
        await startBattle(room);
        for (const step of steps) await STEPS[step](setting);
        await finish(setting);
        if (steps === WITH_CAPTURE) expect(room.host.last('welcome').lineup).toEqual([1, 0, 2]);
        room.host.ask({ type: 'close' });
        await until(() => guests.every(({ player }) => player.closedWith));
        for (const { alliance, rank, all } of guests)
          expect([rank, ownersOfSecretsIn(all().join())]).toEqual([rank, [alliance]]);
      },
    );
    const examples = [
      [undefined, [undefined], WITH_CAPTURE],
      [2, ['crown'], ['call', 'next']],
    ];
    await fc.assert(property, { numRuns: 4, examples, endOnFailure: true });
  },
);
