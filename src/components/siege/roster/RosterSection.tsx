import { ClipboardPaste, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { namedIn } from '../../../engine/siege/roster/share-out';
import type { Alliance } from '../../../engine/siege/scenario';
import { countOf } from '../../../engine/words';
import { showRosterDialog } from '../../../state/siege/rosters';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';

export function RosterSection({ alliance }: { alliance: Alliance }): ReactNode {
  const named = namedIn(alliance.groups);
  const absent = named.filter((player) => player.absent).length;
  const aside = countOf(named.length, 'name') + (absent > 0 ? `, ${absent} absent` : '');
  return (
    <Section title="Roster" aside={named.length > 0 && aside}>
      {named.length > 0 && (
        <Button small icon={Users} onClick={() => showRosterDialog('parties')}>
          Parties, jobs and absence
        </Button>
      )}
      <Button small icon={ClipboardPaste} onClick={() => showRosterDialog('list')}>
        Paste your guild's list
      </Button>
    </Section>
  );
}
