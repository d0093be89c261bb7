import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLinkEnding } from '../../state/almanac/rules';
import { draftInUse } from '../../state/rules-in-use';
import { toastError } from '../../state/toasts';
import { Button } from '../ui/Button';
import { copyText } from '../ui/transfer';
import { whenFieldsValid } from '../ui/typing';
import type { ToolProps } from './ToolPage';

export function CopyLink({ rules, address }: ToolProps & { address: string }): ReactNode {
  const { data: ending, error, isPending } = useLinkEnding(rules);
  const copy = (): void => {
    if (error) return toastError(error);
    const carried = ending ? ` and the game data of “${draftInUse()?.name}”` : '';
    copyText(
      `${location.href.split('#')[0]}#${address}${ending}`,
      `Copied a link to this tool, with its inputs${carried}.`,
    );
  };
  return (
    <Button
      variant="primary"
      icon={Link2}
      aria-label="Copy link"
      disabled={isPending}
      onClick={() => whenFieldsValid(copy)}
    >
      <span className="wide-only">Copy link</span>
    </Button>
  );
}
