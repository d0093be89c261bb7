import { nameAndPlace, priceOf } from '../../city/buildings';
import { sumOf } from '../../lists';
import { isOver } from '../sim/advance';
import type { ArenaStructure } from '../sim/arena';
import type { Battle } from '../sim/battle';
import { groupsOf, playersOf, type BattleGroup } from '../sim/group';
import { BYSTANDERS, defenderOf, groupIndex, hashOf, tickOf } from '../sim/state';
import { buyBackPrice, repairPrice, totalOf } from '../bill';
import { secondOf } from '../time';
import { settingOf } from '../upgrades';
import type { AllianceReport, DamageReport, LostBuilding, Report, Tally } from '../model/report';
import { whereaboutsOf } from '../wording/places';

const OUTHEALED_SHARE = 0.9;

export function reportOf(battle: Battle): Report {
  const { state, arena, scenario } = battle;
  const lostBuildings = arena.field.isCity ? lostBuildingsOf(battle) : undefined;
  const billed = lostBuildings ? [] : [...arena.gates, ...arena.statues];
  const damage = billed.flatMap((structure) => damageTo(battle, structure));
  return {
    seconds: secondOf(tickOf(state)),
    hash: hashOf(state),
    winner: isOver(battle) ? defenderOf(state) : undefined,
    alliances: scenario.alliances.map((_, alliance) => allianceReport(battle, alliance)),
    bystanders: tallyOf(battle, [battle.groups[groupIndex(BYSTANDERS, 1)]!]),
    outhealed: arena.statues
      .filter(({ index }) => state.structureHealth[index]! > 0)
      .map(({ index, name }) => ({
        name,
        damage: state.damageTaken[index]!,
        healed: state.healed[index]!,
      }))
      .filter((statue) => statue.healed > statue.damage * OUTHEALED_SHARE),
    damage,
    damageTotal: totalOf(damage.map(({ price }) => price)),
    ...(lostBuildings && { lostBuildings }),
    deathsByCell: state.deathsByCell.slice(),
  };
}

function allianceReport(battle: Battle, alliance: number): AllianceReport {
  const { name, groups } = battle.scenario.alliances[alliance]!;
  const slots = groupsOf(battle, alliance);
  const tally = tallyOf(battle, slots);
  const towerKills = battle.state.towerKills[alliance]!;
  return {
    name,
    ...tally,
    kills: tally.kills + towerKills,
    towerKills,
    captures: battle.state.captures[alliance]!,
    groups: groups.map((group, slot) => ({
      name: group.name,
      ...tallyOf(battle, [slots[slot]!]),
      ...(group.members.some((member) => member.name !== undefined) && {
        players: playersOf(slots[slot]!).map((player) => ({
          kills: battle.state.playerKills[player]!,
          losses: battle.state.playerLosses[player]!,
        })),
      }),
    })),
  };
}

function tallyOf({ state }: Battle, groups: BattleGroup[]): Tally {
  const sum = (counts: Int32Array): number => sumOf(groups, ({ index }) => counts[index]!);
  return { kills: sum(state.kills), losses: sum(state.losses), outlaws: sum(state.outlaws) };
}

function lostBuildingsOf({ arena: { data, field }, state }: Battle): LostBuilding[] {
  return field.structures
    .flatMap(({ building }, index) => (state.structureHealth[index] === 0 && building) || [])
    .map((lost) => ({ name: nameAndPlace(data.city, lost), gold: priceOf(data.city, lost) }))
    .toSorted((a, b) => b.gold - a.gold);
}

function damageTo(
  { arena, state, scenario }: Battle,
  { index, isGate, maxHealth, name, id }: ArenaStructure,
): DamageReport[] {
  const kind = isGate ? 'gate' : 'statue';
  const health = state.structureHealth[index]!;
  if (health === maxHealth) return [];
  const whereabouts = whereaboutsOf(arena.field, arena.field.structures[index]!);
  if (health === 0)
    return [{ name, whereabouts, remedy: 'buy-back', price: buyBackPrice(arena.data, kind) }];
  const price = repairPrice(
    arena.data,
    settingOf(scenario.structures, kind, id),
    maxHealth - health,
  );
  return [{ name, whereabouts, remedy: 'repair', price }];
}
