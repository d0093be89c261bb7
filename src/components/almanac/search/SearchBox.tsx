import { Search } from 'lucide-react';
import { useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { addressParts } from '../../../state/almanac/address';
import { useLastAddresses } from '../../../state/almanac/last-addresses';
import { useCommands } from '../../ui/commands';
import fieldStyles from '../../ui/Field.module.css';
import type { ToolProps } from '../ToolPage';
import { TOOLS } from '../tools';
import { catalogueOf, type SearchEntry } from './catalogue';
import { search } from './search';
import styles from './Search.module.css';

interface SearchBoxProps extends ToolProps {
  /** Called once a result has been opened and the box has let go of the focus. */
  onOpened: () => void;
}

/* oxlint-disable jsx-a11y/prefer-tag-over-role -- A native list of options cannot show answers. */
export function SearchBox({ rules, onOpened }: SearchBoxProps): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const [isFocused, setFocused] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const last = useLastAddresses();
  const isOpen = isFocused && typed.trim() !== '';
  const catalogue = useMemo(() => isOpen && catalogueOf(rules, TOOLS, last), [isOpen, rules, last]);
  const { entries: results = [], problem } = catalogue ? search(rules, catalogue, last, typed) : {};
  useCommands('Almanac', [{ label: 'Search', keys: ['/'], run: () => input.current?.focus() }]);

  const type = (text: string): void => {
    setTyped(text);
    setActive(0);
  };
  const open = ({ address }: SearchEntry): void => {
    navigate(address);
    type('');
    input.current?.blur();
    onOpened();
  };
  const steer = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: results.length - 1 }[event.key];
    if (event.key === 'Escape') type('');
    if (event.key === 'Enter' && results[active]) open(results[active]);
    if (step === undefined || results.length === 0) return;
    event.preventDefault();
    const next = (active + step) % results.length;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <search className={styles.search}>
      <Search aria-hidden />
      <input
        ref={input}
        className={fieldStyles.control}
        role="combobox"
        aria-label="Search the almanac"
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={results.length > 0}
        aria-activedescendant={results[active] && `${id}-${active}`}
        placeholder="Search: a herb, a unit, 2,500, a Horde of rats"
        autoComplete="off"
        spellCheck={false}
        maxLength={200}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={steer}
      />
      <kbd className="wide-only">/</kbd>
      <div className={styles.results} hidden={!isOpen}>
        {problem && <output>{problem}</output>}
        <div id={id} role="listbox" aria-label="Results" hidden={results.length === 0}>
          {results.map((entry, at) => {
            const Icon = TOOLS.find((tool) => tool.id === addressParts(entry.address).tool)!.icon;
            return (
              <button
                key={at}
                id={`${id}-${at}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={at === active}
                // Focus stays in the field, or the list would close before the click.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => open(entry)}
              >
                <Icon aria-hidden />
                <b>{entry.title}</b>
                <small>{entry.detail}</small>
              </button>
            );
          })}
        </div>
      </div>
    </search>
  );
}
