import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { classes } from './classes';
import styles from './Dialog.module.css';
import { Form } from './Form';
import { Toasts } from './Toasts';

interface DialogProps {
  title: string;
  description?: string;
  wide?: boolean;
  footer?: ReactNode;
  /** Makes body and footer one `Form`. */
  onSubmit?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, description, wide, footer, onSubmit, onClose, children } = props;
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const content = (
    <>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </>
  );
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay} />
        <Radix.Content
          className={classes(styles.dialog, wide && styles.wide)}
          {...(!description && { 'aria-describedby': undefined })}
          onCloseAutoFocus={() => opener?.focus()}
        >
          <div className={styles.head}>
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            {description && <Radix.Description className="muted">{description}</Radix.Description>}
          </div>
          {onSubmit ? <Form onSubmit={onSubmit}>{content}</Form> : content}
          <Radix.Close asChild>
            <Button variant="quiet" icon={X} aria-label="Close" className={styles.close} />
          </Radix.Close>
          <Toasts />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
