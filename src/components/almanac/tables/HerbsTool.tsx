import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { conditionsOf, herbSitesBy } from '../../../engine/almanac/herbs';
import { countOf } from '../../../engine/words';
import { addressOf } from '../../../state/almanac/address';
import { herbsForm } from '../../../state/almanac/table-forms';
import { useForm } from '../../../state/almanac/use-form';
import { Notice } from '../../ui/Notice';
import { Segmented } from '../../ui/Segmented';
import { TextField } from '../../ui/TextField';
import { ToolPage, type ToolProps } from '../ToolPage';
import styles from './Herbs.module.css';

const INDEXES = [
  { value: 'herb', label: 'By herb' },
  { value: 'tile', label: 'By tile' },
] as const;

export function HerbsTool({ rules }: ToolProps): ReactNode {
  const filled = useForm(herbsForm);
  const { values, bound } = filled;
  const { by, find } = values;
  const other = by === 'herb' ? 'tile' : 'herb';
  const entries = herbSitesBy(rules.herbs, by, find);

  return (
    <ToolPage
      link={filled}
      summary={countOf(entries.length, by)}
      credit="Rare herbs, as players have found them and as they spell them."
    >
      <div className={styles.filter}>
        <Segmented label="List" options={INDEXES} {...bound.by} />
        <TextField
          label="Filter"
          hideLabel
          live
          placeholder="A herb, a tile or a season"
          {...bound.find}
        />
        <span className="muted wide-only">{countOf(entries.length, by)}</span>
      </div>
      {entries.length === 0 && <Notice>No herb or tile fits “{find}”.</Notice>}
      <dl className={styles.entries}>
        {entries.map(([heading, sites]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            {sites.map((site, at) => (
              <dd key={at}>
                <Link href={addressOf(herbsForm, { by: other, find: site[other] })}>
                  {site[other]}
                  {conditionsOf(site) && <small> {conditionsOf(site)}</small>}
                </Link>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </ToolPage>
  );
}
