import { battlesToDiagnose, diagnose } from '../../../src/engine/siege/advice/diagnose';
import {
  describeGain,
  describeLosses,
  verdictOnRemedies,
} from '../../../src/engine/siege/wording/advice';
import { report, wholeNumberOption } from '../../options';
import { withCountedBattles } from './counted-battles';
import { questionCommand, readQuestion, type QuestionOptions } from './question';

interface Options extends QuestionOptions {
  runs: number;
}

export const whyCommand = questionCommand('why', 'say why an alliance loses, and what would help')
  .option('--runs <n>', 'for the scenario, and for each change', wholeNumberOption(2, 1000), 40)
  .action(async (argument: string, options: Options) => {
    const { question } = await readQuestion(argument, options);
    const { data, scenario, ours } = question;
    const total = battlesToDiagnose(question, options.runs);
    const found = await withCountedBattles(data, total, (fight) =>
      diagnose(question, options.runs, fight),
    );
    report(options, found, () => [
      `${scenario.name}, for ${scenario.alliances[ours]!.name}. An estimate: the players' figures are our model.`,
      describeLosses(found),
      ...found.findings.map(({ text }) => text),
      ...(found.remedies.length > 0 ? [verdictOnRemedies(found)] : []),
      ...found.remedies.map(({ name, gain }) => `  ${name}. ${describeGain(gain)}`),
    ]);
  });
