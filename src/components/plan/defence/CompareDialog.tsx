import { useMemo, useState, type ReactNode } from 'react';
import { defenceMarks } from '../../../art/plan/defence-marks';
import { radiusAt } from '../../../engine/city/land';
import type { Plan } from '../../../engine/city/plan';
import { goldOf } from '../../../engine/city/verdict';
import {
  breachInWords,
  comparisonInWords,
  coverInWords,
  modelInWords,
} from '../../../engine/defence/wording';
import { formatNumber } from '../../../engine/words';
import { useLibrary, type LibraryEntry } from '../../../state/documents/library';
import { useSurvey } from '../../../state/plan/defence';
import { plans } from '../../../state/plan/plans';
import { useRating } from '../../../state/plan/rating';
import { useGameData } from '../../../state/siege/game-data';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { CityPicture } from '../CityPicture';
import styles from './Defence.module.css';
import { LiveHolds } from './Holds';

/** Plans often share a name, so the label says which is which. */
type Choice = LibraryEntry<Plan> & { label: string };

function choiceOf(entry: LibraryEntry<Plan>, which: string): Choice {
  return { ...entry, label: `${entry.document.name || 'Untitled'} (${which})` };
}

function savedWhen({ savedAt }: LibraryEntry<Plan>): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return savedAt ? new Date(savedAt).toLocaleString('en-GB', style) : 'not saved';
}

export function CompareDialog({ plan, onClose }: { plan: Plan; onClose: () => void }): ReactNode {
  const library = useLibrary(plans);
  const open = choiceOf({ id: plans.session!.id, document: plan }, 'open now');
  const others =
    library &&
    [
      ...library.own.map((entry) => choiceOf(entry, savedWhen(entry))),
      ...library.examples.map((entry) => choiceOf(entry, 'example')),
    ].filter(({ id }) => id !== open.id);
  return (
    <Dialog wide title="Compare two cities" onClose={onClose}>
      {others && <Pair choices={[open, ...others]} />}
    </Dialog>
  );
}

function Pair({ choices }: { choices: Choice[] }): ReactNode {
  const data = useGameData();
  const [ids, setIds] = useState(() => [choices[0]!.id, (choices[1] ?? choices[0]!).id]);
  const chosen = ids.map((id) => choices.find((one) => one.id === id) ?? choices[0]!);
  const cities = chosen.map(({ document }) => document);
  const lives = [useRating(data, cities[0]!), useRating(data, cities[1]!, ids[0] === ids[1])];
  const rated = lives.flatMap(({ rating }, side) =>
    rating ? [{ name: chosen[side]!.label, rating }] : [],
  );
  const reach = Math.max(...cities.map(({ cityRank }) => radiusAt(data.city, cityRank)));
  const options = choices.map(({ id, label }) => ({ value: id, label }));
  return (
    <>
      <Notice>
        {rated.length === 2 ? comparisonInWords(...rated) : 'Fighting the first battles…'}
      </Notice>
      <div className={classes(styles.cities, styles.pair)}>
        {cities.map((city, side) => (
          <div key={side} className={styles.city}>
            <Select
              hideLabel
              label={side === 0 ? 'First plan' : 'Second plan'}
              value={ids[side]!}
              options={options}
              onChange={(id) => setIds(ids.with(side, id))}
            />
            <Surveyed key={ids[side]} plan={city} reach={reach}>
              <LiveHolds {...lives[side]!} />
            </Surveyed>
          </div>
        ))}
      </div>
      <p className={styles.note}>{modelInWords(data)}</p>
    </>
  );
}

function Surveyed(props: { plan: Plan; reach: number; children: ReactNode }): ReactNode {
  const { plan, reach, children } = props;
  const data = useGameData();
  const { survey } = useSurvey(data, plan);
  const radius = radiusAt(data.city, plan.cityRank);
  const marks = useMemo(() => survey && defenceMarks(survey, radius), [survey, radius]);
  return (
    <>
      <CityPicture plan={plan} marks={marks} reach={reach} />
      {children}
      <p className="muted">{`Rank ${plan.cityRank} · ${formatNumber(goldOf(data.city, plan))} gold`}</p>
      {survey && <p>{`${breachInWords(data.city, survey.weakest)} ${coverInWords(survey)}`}</p>}
    </>
  );
}
