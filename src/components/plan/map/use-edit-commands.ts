import {
  ArrowBigDown,
  ArrowBigUp,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Scissors,
  SquareDashed,
  Trash2,
} from 'lucide-react';
import { countOf } from '../../../engine/words';
import { remove, select, tryEdit, usePlanEditor } from '../../../state/plan/editor';
import { CLIP_FORMAT, clipText, hold, readClip, reranked } from '../../../state/plan/selection';
import { indexesOf } from '../../../state/plan/tools';
import { toastError } from '../../../state/toasts';
import { isBusyElsewhere, useCommands, type UiCommand } from '../../ui/commands';
import { copyText } from '../../ui/transfer';
import { useEventListener } from '../../ui/use-event-listener';
import { usePlanAnalysis, type PlanAnalysis } from '../analysis';

type EditName = 'upgrade' | 'downgrade' | 'duplicate' | 'copy' | 'cut' | 'paste' | 'all' | 'remove';
export type EditCommands = Record<EditName, UiCommand>;

export function useEditCommands(): EditCommands {
  const analysis = usePlanAnalysis();
  const { rules, plan, readOnly } = analysis;
  const tool = usePlanEditor((editor) => editor.tool);
  const selection = usePlanEditor((editor) => editor.selection);
  const clipboard = usePlanEditor((editor) => editor.clipboard);
  usePaste(analysis);

  const inHand = tool.name === 'build';
  const subjects = inHand ? tool.held : selection;
  const one = subjects.length === 1 && !readOnly ? subjects[0] : undefined;
  const rerank = (by: 1 | -1): Pick<UiCommand, 'enabled' | 'run'> => {
    const to = one && reranked(rules, one, by);
    return {
      enabled: Boolean(to),
      run: () =>
        inHand
          ? hold(rules, [to!])
          : tryEdit(analysis, { kind: 'rerank', indexes: indexesOf(plan, selection), to: [to!] }),
    };
  };
  const copy = (): void => {
    usePlanEditor.setState({ clipboard: selection });
    copyText(clipText(selection), `Copied ${countOf(selection.length, 'building')}.`);
  };
  const cut = (): void => {
    copy();
    remove(selection);
  };

  const enabled = selection.length > 0 && !readOnly;
  const commands: EditCommands = {
    upgrade: { label: 'Upgrade', icon: ArrowBigUp, keys: ['u'], ...rerank(1) },
    downgrade: {
      label: 'Lower the rank',
      icon: ArrowBigDown,
      keys: ['shift+u'],
      ...rerank(-1),
    },
    duplicate: {
      label: 'Duplicate',
      icon: CopyPlus,
      keys: ['mod+d'],
      enabled,
      run: () => hold(rules, selection),
    },
    copy: { label: 'Copy', icon: Copy, keys: ['mod+c'], enabled: selection.length > 0, run: copy },
    cut: { label: 'Cut', icon: Scissors, keys: ['mod+x'], enabled, run: cut },
    paste: {
      label: 'Paste',
      icon: ClipboardPaste,
      keys: ['mod+v'],
      native: true,
      enabled: Boolean(clipboard) && !readOnly,
      run: () => hold(rules, clipboard!),
    },
    all: {
      label: 'Select all',
      icon: SquareDashed,
      keys: ['mod+a'],
      run: () => select(plan.buildings),
    },
    remove: {
      label: 'Remove',
      icon: Trash2,
      keys: ['delete', 'backspace'],
      enabled,
      run: () => remove(selection),
    },
  };
  useCommands('Editing', Object.values(commands));
  return commands;
}

/** The paste event needs no permission, and brings buildings from another tab too. */
function usePaste({ rules, readOnly }: PlanAnalysis): void {
  useEventListener(document, 'paste', (event) => {
    if (isBusyElsewhere(event)) return;
    const { clipboard } = usePlanEditor.getState();
    const isEmpty = !event.clipboardData?.types.length;
    const text =
      isEmpty && clipboard ? clipText(clipboard) : event.clipboardData?.getData('text/plain');
    if (!text?.includes(`"${CLIP_FORMAT}"`)) return;
    event.preventDefault();
    try {
      if (!readOnly) hold(rules, readClip(text));
    } catch (error) {
      toastError(error);
    }
  });
}
