import { Copy, Download, Image, Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { forOwnGuild } from '../../../engine/siege/link/own-guild';
import { fallenAt } from '../../../engine/siege/phases/fallen';
import type { Slide } from '../../../engine/siege/wording/briefing';
import {
  inMessages,
  LONGEST_MESSAGE,
  rosterLines,
  slideLines,
} from '../../../engine/siege/wording/discord';
import { countOf } from '../../../engine/words';
import { useShareLink } from '../../../state/documents/links';
import { useOurs } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { scenarios } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { toastError } from '../../../state/toasts';
import { exportDocument } from '../../documents/actions';
import { ShareLink } from '../../documents/ShareLink';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Section';
import { copyText, download } from '../../ui/transfer';
import type { PanelProps } from '../panel-props';
import styles from './Briefing.module.css';
import { PHASES_ON_A_SHEET, pictureOf } from './pictures';

interface PostDialogProps extends PanelProps {
  slides: Slide[];
  /** The second at which each begins in the simulated battle. */
  starts: number[];
  /** The one on the screen. */
  index: number;
  onClose: () => void;
}

/** The briefing for the guild's chat: as a link, as pictures and as text. */
export function PostDialog({
  source,
  scenario,
  slides,
  starts,
  index,
  onClose,
}: PostDialogProps): ReactNode {
  const data = useGameData();
  const field = useStatus(source, 'field');
  const ours = useOurs(scenario);
  const alliance = scenario.alliances[ours]!;
  const title = `${scenario.name}: ${alliance.name}`;
  const messages = inMessages([
    rosterLines(data, field, scenario, ours),
    ...slides.map(slideLines),
  ]);
  const save = (from: number, count: number): void => {
    const look = { data, field, crest: scenario.alliances[0]!.crest };
    const name = `${title} ${count > 1 ? `phases from ${from + 1}` : `phase ${from + 1}`}`;
    const { events } = source.status.value.moments?.alliances[ours] ?? {};
    const pictured = slides.slice(from, from + count).map((slide, at) => {
      const awaited = slides.slice(0, from + at + 1).map(({ phase }) => phase.when);
      return {
        ...slide,
        fallen: fallenAt(field, scenario, { start: starts[from + at]!, awaited }, events),
      };
    });
    pictureOf(look, ours, pictured, from + 1).then(
      (picture) => download(name, '.png', picture),
      toastError,
    );
  };
  const sheets = slides.flatMap((_, at) =>
    slides.length > 1 && at % PHASES_ON_A_SHEET === 0 ? at : [],
  );
  return (
    <Dialog title={`Post the briefing for ${alliance.name}`} onClose={onClose}>
      <GuildLink scenario={scenario} />
      <Section title="Pictures">
        <ButtonRow>
          <Button icon={Image} onClick={() => save(index, 1)}>
            Save this phase
          </Button>
          {sheets.map((from) => (
            <Button key={from} icon={Images} onClick={() => save(from, PHASES_ON_A_SHEET)}>
              {sheets.length > 1
                ? `Save phases ${from + 1} to ${Math.min(from + PHASES_ON_A_SHEET, slides.length)}`
                : 'Save all on a sheet'}
            </Button>
          ))}
        </ButtonRow>
      </Section>
      <Section title="Text" aside={countOf(messages.length, 'Discord message')}>
        {messages.map((message, at) => (
          <div key={at} className={styles.copyable}>
            <pre>{message}</pre>
            <Button
              icon={Copy}
              onClick={() => copyText(message, `Copied message ${at + 1} of ${messages.length}.`)}
            >
              {messages.length > 1 ? `Copy message ${at + 1}` : 'Copy the text'}
            </Button>
          </div>
        ))}
      </Section>
    </Dialog>
  );
}

function GuildLink({ scenario }: Pick<PanelProps, 'scenario'>): ReactNode {
  const shared = forOwnGuild(scenario, useOurs(scenario));
  const { data: link = '', error } = useShareLink(scenarios.config, shared);
  const isTooLong = link.length > LONGEST_MESSAGE;
  const fit = isTooLong
    ? 'too long for a Discord message. Post the file instead. Players open it in Bastide, and choose Briefing'
    : 'fits one Discord message';
  return (
    <Section title="Link">
      <p className="muted">
        It opens this briefing. The other alliances’ forces and orders are in it, but not their
        phases, drawings or players’ names.
      </p>
      <div className={styles.copyable}>
        <ShareLink
          link={link}
          hint={link && `${countOf(link.length, 'character')}: ${fit}.`}
          variant={isTooLong ? 'outline' : 'primary'}
          error={error?.message}
        />
      </div>
      {isTooLong && (
        <ButtonRow>
          <Button
            variant="primary"
            icon={Download}
            onClick={() => exportDocument(scenarios, shared)}
          >
            Save the file
          </Button>
        </ButtonRow>
      )}
    </Section>
  );
}
