import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { accountOf, founderRole } from '../../../engine/city/permissions';
import type { AccountRoster as Members } from '../../../engine/city/plan';
import { editProgress } from '../../../state/plan/plans';
import { Button, IconButton } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { optionsOf, Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import { TextField } from '../../ui/TextField';
import { usePlanAnalysis } from '../analysis';
import styles from './Roster.module.css';

type Account = Members['accounts'][number];

function namesIn(text: string): string[] {
  return [...new Set(text.split(/[,;]/).map((name) => name.trim()))].filter(Boolean);
}

export function RosterEditor(): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  const { roster = { accounts: [] }, builder = '' } = plan.progress ?? {};
  const { accounts, officersMayBuild = rules.permissions.officersMayBuild }: Members = roster;
  const { roles } = rules.permissions;
  const update = (change: Partial<Members>): void => {
    const next = { ...roster, ...change };
    editProgress({ roster: next, builder: accountOf(next, builder) && builder });
  };
  const add = (): void => {
    const role = accounts.length === 0 ? founderRole(rules) : roles.at(-1)!.id;
    update({
      accounts: [...accounts, { name: `Account ${accounts.length + 1}`, role, characters: [] }],
    });
  };

  return (
    <Section title="Roster">
      <p className="muted">
        All characters on an account share its role. Add them here, and the build order marks the
        steps that a character may not take.
      </p>
      <Switch
        label="Officers may build"
        checked={officersMayBuild}
        onChange={(may) => update({ officersMayBuild: may })}
      />
      {accounts.map((account, index) => {
        const set = (change: Partial<Account>): void =>
          update({ accounts: accounts.with(index, { ...account, ...change }) });
        const others = { accounts: accounts.toSpliced(index, 1) };
        return (
          <fieldset key={index} className={styles.account} aria-label={account.name}>
            <TextField
              hideLabel
              label="Account"
              value={account.name}
              onChange={(name) => set({ name })}
            />
            <Select
              hideLabel
              label="Role"
              value={account.role}
              options={optionsOf(roles)}
              onChange={(role) => set({ role })}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${account.name}`}
              onClick={() => update(others)}
            />
            <TextField
              hideLabel
              label="Characters"
              placeholder="Characters, with commas between"
              value={account.characters.join(', ')}
              check={(text) => {
                const taken = namesIn(text).find((name) => accountOf(others, name));
                return taken && `${taken} is on another account`;
              }}
              onChange={(text) => set({ characters: namesIn(text) })}
            />
          </fieldset>
        );
      })}
      <Button icon={Plus} onClick={add}>
        Add an account
      </Button>
    </Section>
  );
}
