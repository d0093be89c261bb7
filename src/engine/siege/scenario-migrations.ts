import { isObject } from '../same';

/** Version 1 took this from the game data, for a group that named no share of its own. */
const TELEPORTER_PERCENT = 10;

/** Version 1 locked the switches and let troops teleport unless told not to. Version 2 must be told to. */
export function fromVersion1(scenario: object): object {
  const withTeleporters = (group: object): object => ({
    teleporters: TELEPORTER_PERCENT,
    ...group,
  });
  return { statuesLock: true, ...mapGroups(scenario, withTeleporters) };
}

/** For a scenario that has not been through its schema. */
export function mapGroups(scenario: object, change: (group: object) => object): object {
  return mapList(scenario, 'alliances', (alliance) => mapList(alliance, 'groups', change));
}

/** Leaves what is malformed as it is, for the schema to name. */
function mapList(parent: object, field: string, change: (item: object) => object): object {
  const list: unknown = Reflect.get(parent, field);
  if (!Array.isArray(list)) return parent;
  return {
    ...parent,
    [field]: list.map((item: unknown) => (isObject(item) ? change(item) : item)),
  };
}
