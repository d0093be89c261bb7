import type { ReactNode } from 'react';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Player } from '../../../engine/siege/phases/duties';
import type { Alliance } from '../../../engine/siege/scenario';
import type { Slide } from '../../../engine/siege/wording/briefing';
import { jobWords } from '../../../engine/siege/wording/duties';
import { groupTitle } from '../../../engine/siege/wording/forces';
import { GroupToken } from '../Tokens';
import styles from './Briefing.module.css';

interface SlideTextProps {
  field: Battlefield;
  alliance: Alliance;
  ours: number;
  slide: Slide;
  player?: Player;
}

/** A phase in words: for one player their own job, or else every group's. */
export function SlideText({ field, alliance, ours, slide, player }: SlideTextProps): ReactNode {
  const { title, moment, phase, part } = slide;
  const { group = 0, job, companions = [] } = player ?? {};
  const orders = player
    ? [{ group, who: groupTitle(alliance, group), sentences: slide.jobOf(player).sentences }]
    : slide.orders();
  return (
    <>
      <hgroup>
        <h2>{title}</h2>
        <p className="muted">{moment}</p>
      </hgroup>
      {phase.text && <p className={styles.text}>{phase.text}</p>}
      <ul
        aria-label={player ? 'Your job' : 'Orders'}
        className={styles.orders}
        data-own={player && true}
      >
        {orders.map(({ group: number, who, sentences }) => (
          <li key={who}>
            {number && <GroupToken alliance={ours} group={number} />}
            <div>
              <small>{who}</small>
              {sentences.map((sentence, at) => (
                <p key={at}>{sentence}.</p>
              ))}
              {job && <p className={styles.job}>{jobWords(field, job, part === 'defending')}.</p>}
              {companions.length > 0 && <small>In a party with {companions.join(', ')}</small>}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
