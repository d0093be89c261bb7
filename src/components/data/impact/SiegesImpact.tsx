import { Swords } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { isFoughtWith } from '../../../engine/drafts/impact/sieges';
import { DEFENDERS } from '../../../engine/drafts/sweep/measures';
import { isSame } from '../../../engine/same';
import {
  compareScripts,
  formatRate,
  oddsOf,
  type Spread,
} from '../../../engine/siege/analysis/odds';
import { formatClock } from '../../../engine/siege/time';
import { titleById } from '../../../engine/siege/wording/places';
import { countOf } from '../../../engine/words';
import { useDataScreen } from '../../../state/data/screen';
import {
  compareSieges,
  stopSieges,
  useSiegeImpacts,
  type SiegeImpact,
} from '../../../state/data/siege-impacts';
import { useLibrary } from '../../../state/documents/library';
import { scenarios } from '../../../state/siege/scenarios';
import { toastError } from '../../../state/toasts';
import { Button, ButtonRow } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { useDesign } from '../design';
import { PlainTable } from '../PlainTable';
import styles from './Impact.module.css';

const RUNS = [4, 10, 40, 100].map((value) => ({ value, label: `${value} battles each` }));

export function SiegesImpact({ fightsAtOnce }: { fightsAtOnce: boolean }): ReactNode {
  const { bundled, data, differences, assessment } = useDesign();
  const { examples = [], own = [] } = useLibrary(scenarios) ?? {};
  const { job, results, data: fought } = useSiegeImpacts();
  const { runs, ticked } = useDataScreen();
  const setTicked = (chosenIds: string[]): void => useDataScreen.setState({ ticked: chosenIds });
  const entries = [...examples, ...own];
  const telling = entries.find(({ document }) => isFoughtWith(document, differences));
  const ids = ticked ?? (telling ? [telling] : entries.slice(0, 1)).map(({ id }) => id);
  const chosen = entries.flatMap(({ id, document }) => (ids.includes(id) ? [document] : []));
  const start = (): void =>
    void compareSieges({ before: bundled.data, after: data }, chosen, runs).catch(toastError);
  const isDue = fightsAtOnce && telling !== undefined && assessment?.isValid;
  const startOnce = useEffectEvent(start);
  useEffect(() => {
    if (!fightsAtOnce) return undefined;
    useSiegeImpacts.setState({ results: [] });
    if (isDue) startOnce();
    return stopSieges;
  }, [fightsAtOnce, isDue]);
  return (
    <Section title="Sieges" aside={job && `${job.done} of ${countOf(job.total, 'battle')}`}>
      {entries.length > 0 && !telling && (
        <p className="muted">No battle uses the tables that this draft changes.</p>
      )}
      <fieldset className={styles.choices} aria-label="Scenarios">
        {entries.map(({ id, document }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={ids.includes(id)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
              }
            />
            {document.name}
          </label>
        ))}
      </fieldset>
      <ButtonRow>
        <Select
          hideLabel
          label="Battles"
          value={runs}
          options={RUNS}
          onChange={(count) => useDataScreen.setState({ runs: count })}
        />
        {job ? (
          <Button onClick={stopSieges}>Cancel</Button>
        ) : (
          <Button
            icon={Swords}
            disabled={chosen.length === 0 || !assessment?.isValid}
            onClick={start}
          >
            Compare before and after
          </Button>
        )}
      </ButtonRow>
      {job && <Meter label={`${job.done} of ${job.total}`} max={job.total} value={job.done} />}
      {results.length > 0 && !isSame(fought, data) && (
        <Notice tone="warning">The draft has changed since these battles.</Notice>
      )}
      {results.map((result, index) => (
        <Result key={index} {...result} />
      ))}
    </Section>
  );
}

function timeInWords(spread?: Spread): string {
  if (!spread?.times) return 'never';
  const { count, runs } = spread.happened;
  return `${formatClock(spread.times.median)}${count < runs ? `, in ${count} of ${runs}` : ''}`;
}

function Result({ name, before, after, fields, failure }: SiegeImpact): ReactNode {
  if (failure) {
    return (
      <Notice tone="refusal" title={`${name} cannot be fought.`}>
        {failure}
      </Notice>
    );
  }
  const odds = [oddsOf(before, DEFENDERS), oddsOf(after, DEFENDERS)];
  const gates = new Map(
    fields.flatMap((field, side) =>
      odds[side]!.gates.map(({ id }) => [id, titleById(field, 'gate', id)]),
    ),
  );
  const { onlyFirst, onlySecond, better } = compareScripts(before, after, DEFENDERS);
  const verdict = {
    noise: 'That could be chance.',
    first: 'The draft favours the attackers.',
    second: 'The draft favours the defenders.',
  };
  const isIdentical = before.every(({ hash }, run) => hash === after[run]!.hash);
  return (
    <div className={styles.report}>
      <h3>{name}</h3>
      <PlainTable
        label={name}
        rows={[
          ['Typical result', 'Before', 'After'],
          ['The defenders win', ...odds.map(({ wins }) => formatRate(wins))],
          ...[...gates].map(([id, title]) => [
            `${title} falls`,
            ...odds.map((each) => timeInWords(each.gates.find((gate) => gate.id === id))),
          ]),
          ['First capture', ...odds.map(({ firstCapture }) => timeInWords(firstCapture))],
        ]}
      />
      <p className="muted">
        {isIdentical
          ? 'Every battle ends exactly as it did before.'
          : `The winner changes in ${onlyFirst + onlySecond} of ${countOf(before.length, 'battle')}. ${onlyFirst + onlySecond > 0 ? verdict[better] : ''}`}
      </p>
    </div>
  );
}
