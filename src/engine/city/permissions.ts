import type { CityRules } from '../data/city-schema';
import type { Account, GameAction, GuildMembers } from './game';

export function founderRole(rules: CityRules): string {
  return rules.permissions.roles[0]!.id;
}

export function accountOf({ accounts }: GuildMembers, character: string): Account | undefined {
  return accounts.find(({ characters }) => characters.includes(character));
}

/** Why the character may not do this, by its account's role; nothing when it may. */
export function permissionRefusal(
  rules: CityRules,
  members: GuildMembers,
  character: string,
  action: GameAction['action'],
): string | undefined {
  if (action === 'wait') return undefined;
  const { roles, officersMayBuild } = rules.permissions;
  const roleId = accountOf(members, character)?.role;
  const role = roles.find(({ id }) => id === roleId);
  if (!role) return `${character} has no role in the guild`;
  const unless = (allowed: boolean, words: string): string | undefined =>
    allowed ? undefined : `${character} (${role.name}) may not ${words}`;

  if (action === 'charter') {
    return unless(role === roles[0], `found the guild: its founder is the ${roles[0]!.name}`);
  }
  if (action === 'plant') return unless(role.plant, 'plant the Cornerstone');
  if (action === 'rank-up') return unless(role.raiseCityRank, 'raise the city rank');
  return role.build === 'with-officers-flag'
    ? unless(
        members.officersMayBuild ?? officersMayBuild,
        `${action} while "Officers may build" is off`,
      )
    : unless(role.build === 'yes', action);
}
