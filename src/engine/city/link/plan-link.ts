import type { CityRules } from '../../data/city-schema';
import { readLink, writeLink, type LinkKind } from '../../documents/link';
import { isPlainLetters } from '../../documents/packed-text';
import { tidyGuild } from '../charter';
import { rulesFingerprint } from '../made-under';
import { planKind, sharedPart, type Guild, type Plan } from '../plan';
import { goldOf } from '../verdict';
import { packPlan, unpackPlan } from './packed-plan';

function planLinkKind(rules: CityRules): LinkKind<Plan> {
  return {
    document: planKind,
    screen: 'plan',
    code: 1,
    packing: { pack: (plan) => packPlan(rules, plan), unpack: (bytes) => unpackPlan(rules, bytes) },
  };
}

/** The share link: the whole city, without the player's progress, under the app's address. */
export function writePlanLink(rules: CityRules, base: string, plan: Plan): string {
  return writeLink(planLinkKind(rules), base, {
    ...sharedPart(plan),
    guild: plan.guild && withoutPadding(rules, plan.guild),
    madeUnder: { fingerprint: rulesFingerprint(rules), gold: goldOf(rules, plan) },
  });
}

/** Takes a whole link or its payload; throws an InputError that names the cause. */
export function readPlanLink(rules: CityRules, link: string): Plan {
  return readLink(planLinkKind(rules), link);
}

/** A legal name may be padded with any number of spaces, which would undo a link's bound. */
function withoutPadding({ charter }: CityRules, guild: Guild): Guild {
  const isShort = (['name', 'tag'] as const).every(
    (field) => isPlainLetters(guild[field]) && guild[field].length <= charter[`${field}Length`].max,
  );
  if (isShort) return guild;
  const tidy = tidyGuild(guild);
  return isPlainLetters(tidy.name + tidy.tag) ? tidy : guild;
}
