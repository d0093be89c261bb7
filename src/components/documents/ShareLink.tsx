import { Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Field, type FieldProps } from '../ui/Field';
import { copyText } from '../ui/transfer';

interface ShareLinkProps extends Pick<FieldProps, 'hint' | 'error'> {
  link: string;
  variant?: 'primary' | 'outline';
}

export function ShareLink({ link, variant = 'primary', ...field }: ShareLinkProps): ReactNode {
  const copy = (): void => copyText(link, 'Link copied.');
  return (
    <>
      <Field hideLabel label="Link" {...field}>
        {(control) => (
          <input {...control} readOnly value={link} onFocus={({ target }) => target.select()} />
        )}
      </Field>
      <Button variant={variant} icon={Link} disabled={!link} onClick={copy}>
        Copy link
      </Button>
    </>
  );
}
