import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { copyText } from '../ui/transfer';
import styles from './Live.module.css';

export function CommandLine({ children }: { children: string }): ReactNode {
  return (
    <div className={styles.command}>
      <code>{children}</code>
      <Button
        small
        variant="quiet"
        icon={Copy}
        aria-label="Copy the command"
        onClick={() => copyText(children, 'Command copied.')}
      />
    </div>
  );
}
