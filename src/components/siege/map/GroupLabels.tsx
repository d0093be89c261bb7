import { groupColour, PLAYER_LOOKS } from '../../../art/siege/looks';
import { labelWidth } from '../../../canvas/text-width';
import { middleOfTile } from '../../../engine/point';
import { distanceBetween, tileOf } from '../../../engine/siege/map/tiles';
import styles from './Callouts.module.css';
import type { GroupLabel } from './group-labels';
import { Label } from './Label';
import type { MapNote } from './map-notes';

/** An alliance's groups that stand this near each other share one list. */
const LISTED_WITHIN_PIXELS = 48;
/** As in the style sheet. */
const ROW = { height: 15, padding: 30, widestName: 110 };

/** Each group's colour, name and count. Ours have their numbers too, as on their pins. */
export function groupNotes(labels: GroupLabel[], ours: number, tileSize: number): MapNote[] {
  return listsOf(labels, LISTED_WITHIN_PIXELS / tileSize).map((list) => {
    const { x, y, alliance, key } = list[0]!;
    const at = middleOfTile({ x, y });
    const widths = list.map(
      ({ name, tally }) => Math.min(labelWidth(name), ROW.widestName) + labelWidth(tally),
    );
    const { d, colour } = PLAYER_LOOKS[alliance]!;
    return {
      key: `group ${key}`,
      at,
      width: Math.max(...widths) + ROW.padding,
      height: ROW.height * list.length + 2,
      gap: Math.max(10, 2 * tileSize),
      prefers: alliance === ours ? 'below' : 'above',
      render: (offset) => (
        <Label at={at} offset={offset} colour={colour} className={styles.groups}>
          {list.map(({ group, name, tally }) => (
            <p key={group} data-testid="group-label">
              <i style={{ background: groupColour(alliance, group), clipPath: `path('${d}')` }}>
                {alliance === ours && group}
              </i>
              <span>{name}</span> <b style={{ color: colour }}>{tally}</b>
            </p>
          ))}
        </Label>
      ),
    };
  });
}

function listsOf(labels: GroupLabel[], reach: number): GroupLabel[][] {
  const lists: GroupLabel[][] = [];
  for (const label of labels) {
    const near = lists.find(
      ([head]) =>
        head!.alliance === label.alliance && distanceBetween(tileOf(head!), tileOf(label)) <= reach,
    );
    if (near) near.push(label);
    else lists.push([label]);
  }
  return lists;
}
