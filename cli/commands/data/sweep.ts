import { InvalidArgumentError } from 'commander';
import { cellsName, knobValueInWords, readKnob } from '../../../src/engine/drafts/sweep/knob';
import { measureName } from '../../../src/engine/drafts/sweep/measures';
import {
  SWEEP_STEPS,
  sweepKnob,
  type SweepFindings,
} from '../../../src/engine/drafts/sweep/sweep-knob';
import {
  methodNotes,
  pointInWords,
  readingInWords,
  sweepVerdict,
} from '../../../src/engine/drafts/sweep/wording';
import { readNumber } from '../../../src/engine/read-number';
import { isMeasured } from '../../../src/engine/search/sweep';
import { countOf } from '../../../src/engine/words';
import { untilCtrlC } from '../../ctrl-c';
import { EXIT_PROBLEMS, report, wholeNumberOption } from '../../options';
import { showProgress } from '../../progress';
import { measureCommand, withExperiment, type MeasureOptions } from './measure-input';

interface SweepOptions extends MeasureOptions {
  steps: number;
  target?: number;
  factor?: boolean;
}

function anyNumber(text: string): number {
  const most = Number.MAX_SAFE_INTEGER;
  const number = readNumber(text, { min: -most, max: most, decimals: true });
  if (typeof number === 'string') throw new InvalidArgumentError(`${number}.`);
  return number;
}

const EXAMPLES = `
A knob is a data file, then fields, ids or positions from 0. For example:
  bastide sweep buildings.json/guild-hall/ranks/0/gold 100 300 --measure gold-to-rank:2
  bastide sweep 'city-ranks.json/*/gold' 0.5 2 --measure gold-to-rank:5 --target 10000`;

export const sweepCommand = measureCommand('sweep', 'measure an outcome as a figure changes')
  .argument('<knob>', 'a cell, such as city-ranks.json/4/gold; with * or commas, a factor on cells')
  .argument('<from>', 'the first value', anyNumber)
  .argument('<to>', 'the last value', anyNumber)
  .option('--target <v>', 'find the value that gives this; times are in seconds', anyNumber)
  .option('--factor', 'the values are factors, also for one cell')
  .option(
    '--steps <n>',
    'how many values to try',
    wholeNumberOption(SWEEP_STEPS.least, SWEEP_STEPS.most),
    SWEEP_STEPS.usual,
  )
  .addHelpText('after', EXAMPLES)
  .action((path: string, from: number, to: number, options: SweepOptions) =>
    withExperiment(options, async (experiment) => {
      const { data, measure } = experiment;
      const { steps, target } = options;
      const knob = readKnob(data, path, options.factor);
      const question = { knob, from, to, steps, target };
      const progressInWords = ({ points, nearest }: SweepFindings): string =>
        `${countOf(points.length, 'value')} tried.${nearest ? ` Best so far: ${pointInWords(measure, knob, nearest)}.` : ''}`;
      let soFar: SweepFindings = { points: [] };
      const findings = await untilCtrlC(() =>
        sweepKnob(experiment, question, (found) => {
          soFar = found;
          showProgress(progressInWords(found));
        }),
      );
      showProgress('');

      const { points, best = null, nearest } = findings ?? soFar;
      const verdict = findings ? sweepVerdict(measure, question, findings) : progressInWords(soFar);
      const [measured, invalid] = [points.filter(isMeasured), points.filter((p) => !isMeasured(p))];
      report(options, { points: measured, invalid, best, nearest, verdict }, () => [
        `${cellsName(data, knob.paths)} → ${measureName(measure)}`,
        ...methodNotes(measure),
        ...points.map(
          (point) =>
            `${knobValueInWords(knob, point.value).padStart(12)}  ${readingInWords(measure, point)}`,
        ),
        ...(verdict ? [verdict] : []),
      ]);
      if (findings && (measured.length === 0 || (target !== undefined && !best)))
        process.exitCode = EXIT_PROBLEMS;
    }),
  );
