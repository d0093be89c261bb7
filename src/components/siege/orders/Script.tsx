import { Plus } from 'lucide-react';
import { memo, useCallback, useState, type ReactNode } from 'react';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { ScriptLine, ScriptPart } from '../../../engine/siege/scenario';
import {
  inReadingOrder,
  partFor,
  whyNeverObeyed,
  hasPassed,
  withLineChanged,
} from '../../../engine/siege/script-lines';
import { useCommanded, useOurs } from '../../../state/siege/editor';
import { useViewing } from '../../../state/siege/viewing';
import { editAlliance } from '../../../state/siege/scenarios';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Section } from '../../ui/Section';
import { Segmented } from '../../ui/Segmented';
import type { PanelProps } from '../panel-props';
import panels from '../Panels.module.css';
import { LineEditor } from './LineEditor';
import { nextLine } from './next-line';
import { describeCommand, triggerWords } from '../../../engine/siege/wording/orders';

const PARTS = [
  { value: 'attacking', label: 'Attacking' },
  { value: 'defending', label: 'Defending' },
] as const;

/** The script that the commanded alliance is following. It opens on the part for its present role. */
export function Script({
  source,
  scenario,
  defender,
}: PanelProps & { defender: number }): ReactNode {
  const alliance = useOurs(scenario);
  const { group } = useCommanded(source);
  const field = useStatus(source, 'field');
  const seconds = useStatus(source, 'seconds');
  const rival = useViewing(({ watching }) =>
    watching?.ours === alliance ? watching.rival : undefined,
  );
  const [chosen, setChosen] = useState<ScriptPart>();
  const [open, setOpen] = useState<number>();
  const part = chosen ?? partFor(alliance, defender);
  const { script, groups } = scenario.alliances[alliance]!;
  const lines = (rival?.script ?? script)[part];
  const now = (): number => source.frame.value?.second ?? 0;
  // A digit for each line, so that the list is rendered only when one more has passed.
  const passed = useFrameOf(source, (frame) =>
    lines.map(({ when }) => Number(hasPassed(field, frame, when))).join(''),
  );

  const edit = (recipe: (lines: ScriptLine[]) => unknown): void =>
    editAlliance(alliance, (draft) => recipe(draft.script[part]));
  const show = useCallback(
    (index: number | undefined): void => {
      // A capture must not swap the list under an open editor.
      if (index !== undefined) setChosen(part);
      setOpen(index);
    },
    [part],
  );
  const add = (): void => {
    edit((draft) => draft.push(nextLine(field, { part, lines, group, second: Math.ceil(now()) })));
    show(lines.length);
  };

  return (
    <Section title="Script" aside={rival?.name}>
      <Segmented
        label="Part of the script"
        value={part}
        options={PARTS}
        onChange={(next) => {
          setChosen(next);
          setOpen(undefined);
        }}
      />
      {groups.length === 0 && (
        <p className={panels.note}>Add a group under Forces to give orders.</p>
      )}
      {lines.length === 0 && groups.length > 0 && !rival && (
        <p className={panels.note}>
          Choose a group and click the map: the order lands here, at the playhead. The built-in
          commander (“auto”) leads every group that has none.
        </p>
      )}
      <ol className={panels.rows} aria-label="Script lines">
        {inReadingOrder(lines).map(([index, line]) => (
          <Line
            key={index}
            {...{ field, groups, line, index }}
            fault={whyNeverObeyed(line, groups, seconds)}
            isPast={passed[index] === '1'}
            onOpen={rival ? undefined : show}
          >
            {open === index && !rival && (
              <LineEditor
                {...{ field, part, groups, line, now }}
                others={lines.toSpliced(index, 1)}
                onChange={(changed) =>
                  editAlliance(
                    alliance,
                    (draft) => (draft.script[part] = withLineChanged(lines, index, changed)),
                  )
                }
                onDelete={() => {
                  edit((draft) => draft.splice(index, 1));
                  show(undefined);
                }}
              />
            )}
          </Line>
        ))}
      </ol>
      {!rival && groups.length > 0 && (
        <Button small variant="quiet" icon={Plus} className={panels.add} onClick={add}>
          Add a line
        </Button>
      )}
    </Section>
  );
}

interface LineProps {
  field: Battlefield;
  groups: { name: string }[];
  line: ScriptLine;
  index: number;
  isPast: boolean;
  /** Why it will never be obeyed. */
  fault?: string;
  /** Left out, the line can only be read. */
  onOpen?: (index: number | undefined) => void;
  /** Its editor, while that is open. */
  children: ReactNode;
}

const Line = memo(function Line(props: LineProps): ReactNode {
  const { field, groups, line, index, isPast, fault, onOpen, children } = props;
  return (
    <li>
      <button
        className={panels.row}
        aria-expanded={Boolean(children)}
        disabled={!onOpen}
        onClick={() => onOpen?.(children ? undefined : index)}
      >
        <small className={panels.moment}>{triggerWords(field, line.when).short}</small>
        <span className={classes(panels.grow, isPast && 'muted')}>
          {describeCommand(field, { groups }, line)}
        </span>
      </button>
      <p className={panels.warning} aria-live="polite">
        {fault && `This line never runs: ${fault}.`}
      </p>
      {children}
    </li>
  );
});
