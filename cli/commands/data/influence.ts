import { SOURCE_WORDS } from '../../../src/engine/drafts/figure-notes';
import { figuresBehind, tablesBehind } from '../../../src/engine/drafts/sweep/figures';
import { rankFigures } from '../../../src/engine/drafts/sweep/influence';
import { isFought } from '../../../src/engine/drafts/sweep/measures';
import {
  influenceHeading,
  influenceInWords,
  influenceVerdict,
  listedInfluences,
  methodNotes,
  rankingCost,
  refusalsInWords,
} from '../../../src/engine/drafts/sweep/wording';
import { InputError } from '../../../src/engine/input-error';
import { report, warn } from '../../options';
import { showProgress } from '../../progress';
import { measureCommand, withExperiment, type MeasureOptions } from './measure-input';

export const influenceCommand = measureCommand('influence', 'rank the figures behind an outcome')
  .argument('[files...]', 'only the figures in these, such as model.json')
  .action((chosen: string[], options: MeasureOptions) =>
    withExperiment(options, async (experiment) => {
      const { data, measure } = experiment;
      const files = tablesBehind(measure.kind).map(({ file }) => file);
      const stray = chosen.find((file) => !files.includes(file));
      if (stray) throw new InputError(stray, `is none of ${files.join(', ')}`);
      const among = files.filter((file) => chosen.length === 0 || chosen.includes(file));
      const figures = figuresBehind(data, measure.kind, among);
      if (isFought(measure)) warn(rankingCost(figures.length, measure.runs));
      const ranking = await rankFigures(experiment, figures, ({ done, ranked }) =>
        showProgress(`${Math.floor(100 * done)} % done. So far: ${ranked[0]?.name ?? 'none'}`),
      );
      showProgress('');

      const forScripts = {
        figures: ranking.ranked.map(({ name, source, change, paths }) => ({
          name,
          source,
          change,
          paths: paths.map((path) => path.join('/')),
        })),
        invalid: refusalsInWords(ranking),
      };
      report(options, forScripts, () => [
        `${influenceHeading(measure)}:`,
        ...listedInfluences(ranking).map(
          (figure) =>
            `  ${SOURCE_WORDS[figure.source].padEnd(16)} ${figure.name}: ${influenceInWords(measure, figure)}`,
        ),
        influenceVerdict(ranking, figures.length),
        ...methodNotes(measure),
        ...refusalsInWords(ranking),
      ]);
    }),
  );
