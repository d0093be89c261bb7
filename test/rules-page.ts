const STYLES = {
  markdown: {
    heading: (text) => `\n## ${text}\n`,
    table: ([head, ...rows]) =>
      [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    code: (text) => `\`${text}\``,
  },
  browser: {
    heading: (text) => text,
    table: (rows) => rows.map((cells) => cells.join('\t')).join('\n'),
    code: (text) => text,
  },
};

function paragraphOf({ ranks, maxByCityRank, refundPercent, rubbleSeconds, countGroup }) {
  const sizes = ranks.map(
    ({ width, depth, gold, cityRank }, index) =>
      `r${index + 1} ${width}×${depth} for ${gold} gold (city rank ${cityRank})`,
  );
  return [
    `Unlocks at city rank ${ranks[0].cityRank}`,
    sizes.join('; '),
    `Max count by city rank: ${maxByCityRank.map((most, index) => `${index + 1}:${most}`).join(', ')}`,
    `Refund ${refundPercent}% of the gold spent on the ranks built`,
    `Rubble lasts ${rubbleSeconds} seconds`,
    `${countGroup ? `Shares the ${countGroup}` : 'No'} count group.`,
  ].join('. ');
}

/** Any rules, in the format of the game's page. */
export function pageOf(
  { charter, land, plots, permissions, cityRanks, buildings },
  style = 'markdown',
) {
  const { heading, table, code } = STYLES[style];
  const { nameLength: name, tagLength: tag } = charter;
  const { roles, officersMayBuild } = permissions;
  const may = ({ build }) => build === 'yes' || (build !== 'no' && officersMayBuild);
  return [
    heading('Charter'),
    `Founding a guild costs ${charter.gold} gold. The name is ${name.min}–${name.max} letters, the tag is ${tag.min} or ${tag.max} letters, and the kind is one of ${charter.kinds.join(', ')}.`,
    table([
      ['Crest', 'Id', 'Colour'],
      ...charter.crests.map((crest) => [crest.name, code(crest.id), crest.colour]),
    ]),
    heading('Plots'),
    `Planting the Cornerstone costs ${land.cornerstoneGold} gold.`,
    table([
      ['Plot', 'Zone', 'Tiles', 'Gate'],
      ...plots.map(({ id, zone, x, z, gateSide }) => [code(id), zone, `${x}, ${z}`, gateSide]),
    ]),
    heading('Who may build'),
    ...roles.map((role) => `The ${role.name} may ${may(role) ? '' : 'not '}build.`),
    `City-rank upgrades stay with the ${roles.find((role) => role.raiseCityRank).name}.`,
    `Officers may build is ${officersMayBuild ? 'on' : 'off'}. A plot holds at most ${land.buildingLimit} buildings.`,
    heading('City ranks'),
    table([
      ['Rank', 'Radius (tiles)', 'Upgrade gold', 'Hall rank needed', 'Cornerstone'],
      ...cityRanks.map(({ radius, gold, hallRank, cornerstone }, index) => [
        index + 1,
        radius,
        gold,
        hallRank || '—',
        code(cornerstone),
      ]),
    ]),
    heading('Buildings'),
    ...buildings.flatMap((type) => [heading(type.name), paragraphOf(type)]),
  ].join('\n');
}
