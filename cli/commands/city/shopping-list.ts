import { findType } from '../../../src/engine/city/buildings';
import type { CityRules } from '../../../src/engine/data/city-schema';
import { isOnSale, type ShoppingList } from '../../../src/engine/design/request';
import { asIdentifier } from '../../../src/engine/documents/fields';
import { InputError } from '../../../src/engine/input-error';

/** "forge=1, well=2". A type without a number means one. */
export function readShoppingList(rules: CityRules, text: string): ShoppingList {
  const list: ShoppingList = {};
  for (const item of text.split(/[,;]/).filter((one) => one.trim() !== '')) {
    const fault = (cause: string): InputError =>
      new InputError('--want', cause, `"${item.trim().slice(0, 40)}"`);
    const [name = '', count = '1', ...rest] = item.split('=').map((part) => part.trim());
    const type = findType(rules, asIdentifier(name).replaceAll(/\s+/g, '-'));
    if (!type) {
      const known = rules.buildings.filter(isOnSale).map(({ id }) => id);
      throw fault(`is no building. There are: ${known.join(', ')}`);
    }
    if (!isOnSale(type))
      throw fault(
        "comes with every design, as the Hall, walls and gates do. --hall sets the Hall's rank",
      );
    const most = rules.land.buildingLimit;
    if (rest.length > 0 || !/^\d+$/.test(count) || Number(count) > most)
      throw fault(`needs a whole number from 0 to ${most}`);
    if (Object.hasOwn(list, type.id)) throw fault('is on the list twice');
    list[type.id] = Number(count);
  }
  return list;
}
