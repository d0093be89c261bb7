import { Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { triggerKey } from '../../../engine/siege/model/trigger';
import { addPhase, changeLine, indexOfPhase } from '../../../engine/siege/phases/edits';
import { phaseName, type Phase } from '../../../engine/siege/phases/phases';
import type { ScriptLine, ScriptPart } from '../../../engine/siege/scenario';
import { partFor, whyNeverObeyed } from '../../../engine/siege/script-lines';
import { startWords } from '../../../engine/siege/wording/phases';
import { useCommanded, useOurs, useSiegeEditor } from '../../../state/siege/editor';
import { openPhase, usePhases } from '../../../state/siege/phases';
import { editAlliance } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { useViewing } from '../../../state/siege/viewing';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { Segmented } from '../../ui/Segmented';
import type { PanelProps } from '../panel-props';
import panels from '../Panels.module.css';
import { LineEditor } from './LineEditor';
import { nextLine, nextTrigger, type LineContext } from './next-line';
import { PhaseEditor } from './PhaseEditor';
import styles from './Phases.module.css';
import { LineRow, PhaseRow } from './ScriptRows';

const PARTS = [
  { value: 'attacking', label: 'Attacking' },
  { value: 'defending', label: 'Defending' },
] as const;

/** The commanded alliance's script, as phases. It opens on the part for its present role. */
export function Script(props: PanelProps & { defender: number }): ReactNode {
  const { source, scenario, defender } = props;
  const alliance = useOurs(scenario);
  const { group } = useCommanded(source);
  const field = useStatus(source, 'field');
  const seconds = useStatus(source, 'seconds');
  const known = useStatus(source, 'knownSeconds');
  const rival = useViewing(({ watching }) =>
    watching?.ours === alliance ? watching.rival : undefined,
  );
  const address = useSiegeEditor(({ phase }) => (rival ? undefined : phase));
  const [chosen, setChosen] = useState<ScriptPart>();
  const [openLine, setOpenLine] = useState<number>();
  const part = address?.part ?? chosen ?? partFor(alliance, defender);
  const { groups } = scenario.alliances[alliance]!;
  const scripted = rival ?? scenario.alliances[alliance]!;
  const lines = scripted.script[part];
  const { phases, starts, present } = usePhases(source, scripted, alliance, part);
  const open = indexOfPhase(phases, address?.when);
  const now = (): number => source.frame.value?.second ?? 0;

  const showLine = useCallback(
    (index: number | undefined): void => {
      // A capture must not swap the list under an open editor.
      if (index !== undefined) setChosen(part);
      setOpenLine(index);
    },
    [part],
  );
  const showPhase = (when: Phase['when'] | undefined, start = Infinity): void => {
    setChosen(part);
    setOpenLine(undefined);
    openPhase(when && { part, when });
    if (when && start < seconds) source.seek?.(start);
  };
  const draft = (): LineContext => ({
    part,
    lines,
    group,
    second: Math.ceil(now()),
  });
  const newLine = (): void => {
    const line = { ...nextLine(field, draft()), ...(open >= 0 && { when: phases[open]!.when }) };
    editAlliance(alliance, ({ script }) => script[part].push(line));
    showLine(lines.length);
  };
  const newPhase = (): void => {
    const when = nextTrigger(field, draft(), phases);
    editAlliance(alliance, (edited) => addPhase(edited, part, { name: '', when }));
    showPhase(when);
  };

  const lineRow = (phase: Phase, line: ScriptLine): ReactNode => {
    const index = lines.indexOf(line);
    return (
      <LineRow
        key={index}
        {...{ field, groups, line, index }}
        isLeg={triggerKey(line.when) !== triggerKey(phase.when)}
        fault={whyNeverObeyed(line, groups, seconds)}
        onOpen={rival ? undefined : showLine}
      >
        {openLine === index && !rival && (
          <LineEditor
            {...{ field, part, groups, line, now }}
            others={lines.toSpliced(index, 1)}
            onChange={(changed) =>
              editAlliance(alliance, (edited) => changeLine(edited, part, index, changed))
            }
            onDelete={() => {
              editAlliance(alliance, ({ script }) => script[part].splice(index, 1));
              showLine(undefined);
            }}
          />
        )}
      </LineRow>
    );
  };
  // One flat list, so that an editor keeps the focus when its line or phase moves.
  const rows = phases.flatMap((phase, index) => [
    <PhaseRow
      key={`phase ${index}`}
      number={index + 1}
      name={phaseName(phase, index)}
      moment={startWords(field, phase.when, starts[index]!, { known, seconds })}
      isPresent={index === present && part === partFor(alliance, defender)}
      isOpen={index === open}
      onToggle={
        rival ? undefined : () => showPhase(index === open ? undefined : phase.when, starts[index])
      }
    />,
    index === open && (
      <li key="editor">
        <PhaseEditor {...{ field, alliance, part, phases, index, now }} />
      </li>
    ),
    ...phase.lines.map((line) => lineRow(phase, line)),
  ]);

  return (
    <Section title="Phases" aside={rival?.name}>
      <Segmented
        label="Part of the script"
        value={part}
        options={PARTS}
        onChange={(next) => {
          showPhase(undefined);
          setChosen(next);
        }}
      />
      {groups.length === 0 && (
        <p className={panels.note}>Add a group under Forces to give orders.</p>
      )}
      {phases.length === 0 && groups.length > 0 && !rival && (
        <p className={panels.note}>
          Choose a group and click the map: the order is listed here, at the time on the clock. The
          built-in commander (“auto”) leads every group that has no order.
        </p>
      )}
      <ol className={panels.rows} aria-label="Script lines">
        {rows}
      </ol>
      {!rival && groups.length > 0 && (
        <div className={styles.adding}>
          <Button small variant="quiet" icon={Plus} onClick={newPhase}>
            Add a phase
          </Button>
          <Button small variant="quiet" icon={Plus} onClick={newLine}>
            Add an order
          </Button>
        </div>
      )}
    </Section>
  );
}
