import type { ReactNode } from 'react';
import { drafts } from '../../state/data/drafts';
import { useHistoryCommands } from '../documents/use-document';
import { CommandButton } from '../ui/Toolbar';

export function HistoryButtons(): ReactNode {
  return useHistoryCommands(drafts).map((command) => (
    <CommandButton key={command.label} command={command} />
  ));
}
