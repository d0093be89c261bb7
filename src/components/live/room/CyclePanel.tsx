import { SkipForward } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { mayRegister } from '../../../engine/siege/net/live/guild-requests';
import { HIGHEST_LEVEL, MOST_MARKS, MOST_MEMBERS } from '../../../engine/siege/net/live/requests';
import { countOf } from '../../../engine/words';
import { isUnderWay, type LiveFeed } from '../../../feed/live/live-feed';
import { useSignal } from '../../../state/live/use-live-feed';
import panels from '../../siege/Panels.module.css';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Section';
import { NumberField } from '../../ui/TextField';

const USUAL_LEVEL = 400;
const USUAL_MEMBERS = 40;
const dayAndTime = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

export function CyclePanel({ feed }: { feed: LiveFeed }): ReactNode {
  const news = useSignal(feed.news);
  const { cycle, welcome } = news;
  const { state, name, nextName, until, owner, registrations, selected } = cycle!;
  const { role, guilds } = welcome!;
  return (
    <>
      <div>
        <p className={panels.headline} data-testid="cycle-state">
          {name}
        </p>
        <p className={panels.note}>
          Next: {nextName}, {dayAndTime.format(until)} your time
        </p>
      </div>
      {role.rank === 'host' && (
        <Button
          icon={SkipForward}
          disabled={isUnderWay(news) || news.clock?.phase === 'loading'}
          onClick={() => feed.ask({ type: 'skip' })}
        >
          Skip to next
        </Button>
      )}
      {guilds.map((guild, alliance) => {
        const entry = registrations.find((it) => it.alliance === alliance);
        const isOwner = alliance === owner;
        const rank = selected.indexOf(alliance);
        const standing =
          rank >= 0 ? `attacker ${rank + 1}` : entry ? 'registered' : 'not registered';
        return (
          <Section key={alliance} title={guild} aside={isOwner ? 'owns the castle' : standing}>
            {entry && <p>{`${countOf(entry.marks, 'mark')} · ${countOf(entry.score, 'point')}`}</p>}
            {state === 'register-guild' && !entry && !isOwner && mayRegister(role, alliance) && (
              <Registration
                onDo={(level, members) => feed.ask({ type: 'register', alliance, level, members })}
              />
            )}
            {state === 'register-mark' && entry && mayRegister(role, alliance) && (
              <AmountForm
                label="Marks"
                first={1}
                max={MOST_MARKS}
                verb="Hand in"
                onDo={(count) => feed.ask({ type: 'marks', alliance, count })}
              />
            )}
          </Section>
        );
      })}
      <p className={panels.note}>Only a registered guild with a mark can be selected to attack.</p>
    </>
  );
}

/** Allied guilds' members do not count. */
function Registration({ onDo }: { onDo: (level: number, members: number) => void }): ReactNode {
  const [members, setMembers] = useState(USUAL_MEMBERS);
  return (
    <>
      <NumberField
        live
        label="Members of the leading guild"
        value={members}
        min={1}
        max={MOST_MEMBERS}
        onChange={setMembers}
      />
      <AmountForm
        label="Master's level"
        first={USUAL_LEVEL}
        max={HIGHEST_LEVEL}
        verb="Register"
        onDo={(level) => onDo(level, members)}
      />
    </>
  );
}

interface AmountFormProps {
  label: string;
  first: number;
  max: number;
  verb: string;
  onDo: (value: number) => void;
}

function AmountForm({ label, first, max, verb, onDo }: AmountFormProps): ReactNode {
  const [value, setValue] = useState(first);
  return (
    <Form className="with-button" onSubmit={() => onDo(value)}>
      <NumberField live label={label} value={value} min={1} max={max} onChange={setValue} />
      <Button variant="primary" type="submit">
        {verb}
      </Button>
    </Form>
  );
}
