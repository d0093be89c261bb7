import type { ReactNode } from 'react';
import type { LostBuilding, Report } from '../../../engine/siege/model/report';
import { sumOf } from '../../../engine/lists';
import { countOf, formatNumber } from '../../../engine/words';
import { Section } from '../../ui/Section';
import { Bill } from '../Bill';
import { formatPrice } from '../../../engine/siege/wording/prices';

export function OwnersBill({ report }: { report: Report }): ReactNode {
  const { damage, damageTotal, lostBuildings } = report;
  if (lostBuildings) return <Rebuilding lost={lostBuildings} />;
  const rows = damage.map(({ name, whereabouts, remedy, price }) => [
    `${remedy === 'repair' ? 'Repair' : 'Buy back'} ${name}${whereabouts ? ` (${whereabouts})` : ''}`,
    formatPrice(price),
  ]);
  return (
    <Section title="Repair bill for the owner">
      <Bill rows={rows} total={formatPrice(damageTotal)} />
    </Section>
  );
}

function formatGold(gold: number): string {
  return `${formatNumber(gold)} gold`;
}

function Rebuilding({ lost }: { lost: LostBuilding[] }): ReactNode {
  const rows = lost.map(({ name, gold }) => [name, formatGold(gold)]);
  return (
    <Section title="The cost to rebuild" aside={`${countOf(lost.length, 'building')} lost`}>
      <Bill rows={rows} total={formatGold(sumOf(lost, ({ gold }) => gold))} />
    </Section>
  );
}
