import { mentionsIn, type Habit, type Mention } from './chat-line';
import { skipped, type Found } from './reading';
import { hasLetters, withoutDecoration } from './tidy';
import { withoutNumber, type Vocabulary } from './vocabulary';

export interface Line {
  place: string;
  text: string;
}

/** What a heading says of the players under it, or after it on its line. */
type Heading = Omit<Mention, 'name'>;

interface ChatLine extends Line {
  heading?: Heading;
  /** What is left after the heading. */
  body: string;
}

const CROSSED_OUT = /❌|🚫|:x:|~~[^~]{1,200}~~/u;
const STRESSED = /^\s*(#|\*\*|__|==|--)/;
const SENTENCE = /( \S+){3}|\d:\d\d|\d[/.-]\d\d?[/.-]\d|https?$|^www\./;

/** A list as people type it: a player a line or several, perhaps under headings. */
export function readChat(vocabulary: Vocabulary, all: Line[]): Found {
  const filled = all.filter(({ text }) => hasLetters(withoutDecoration(text)));
  const hasBareHeadings = isHeadedByClasses(vocabulary, filled);
  const lines = filled.map((line) => splitHeading(vocabulary, line, hasBareHeadings));
  const habit = habitOf(vocabulary, lines);
  const found: Found = { entries: [], remarks: [] };
  const hasTitle = lines.length > 1 && isTitleOf(vocabulary, lines);
  const parties = partiesOf(lines);
  let above: Heading = { said: [] };
  for (const [index, { place, text, heading, body }] of lines.entries()) {
    if (heading && body === '') above = heading;
    if (body === '') continue;
    const { said, status } = heading ?? above;
    const isUnderClass = said.length > 0;
    const givesClasses = habit.givesClasses && !isUnderClass && !(heading && status);
    const mentions = mentionsIn(vocabulary, body, { ...habit, givesClasses, isUnderClass });
    const hasClass = mentions.some((one) => vocabulary.classesIn(one.said.join()).length > 0);
    const isTitle = hasTitle && text === lines[0]!.text;
    const isProse = mentions.some(({ name }) => SENTENCE.test(name)) || /\d:\d\d|:\/\//.test(body);
    if (!hasClass && !heading && (isTitle || isProse)) {
      found.remarks.push(skipped(place, text));
      continue;
    }
    for (const mention of mentions) {
      found.entries.push({
        place,
        name: mention.name,
        said: [...said, ...mention.said],
        status: CROSSED_OUT.test(text) ? 'absent' : (mention.status ?? status),
        party: parties[index],
      });
    }
  }
  return found;
}

/** Each line's party. A class's heading stays within a party, and any other heading ends it. */
function partiesOf(lines: ChatLine[]): (string | undefined)[] {
  let outer: string | undefined;
  let above: string | undefined;
  return lines.map(({ heading, body }, index) => {
    if (!heading || heading.said.length > 0) return above;
    const { party, status } = heading;
    const next = lines[index + 1]?.heading?.party;
    // "Group 2" straight over "Party 1" tells that party from the first of Group 1.
    if (party && next && body === '' && withoutNumber(party) !== withoutNumber(next)) outer = party;
    const own = party && outer && party !== outer ? `${outer}, ${party}` : party;
    if (body === '') above = own;
    else if (!status) above = undefined;
    return own;
  });
}

/** A class alone on a line may be a player's name, unless the list begins so and does it again. */
function isHeadedByClasses(vocabulary: Vocabulary, lines: Line[]): boolean {
  const isBare = ({ text }: Line): boolean =>
    Boolean(vocabulary.singularOf(withoutDecoration(text)));
  const first = lines.findIndex(isBare);
  return first < 2 && lines.filter(isBare).length > 1 && !isBare(lines[first + 1]!);
}

function splitHeading(vocabulary: Vocabulary, line: Line, hasBareHeadings: boolean): ChatLine {
  const text = withoutDecoration(line.text);
  const colon = text.indexOf(':');
  const [whole, rest] =
    colon < 0 ? [text, ''] : [text.slice(0, colon), text.slice(colon + 1).trim()];
  const head = whole.replace(/\(\d+(\/\d+)?\)/, '').trim();
  const body = hasLetters(rest) ? rest : '';
  const isMarked = colon >= 0 || head !== whole || STRESSED.test(line.text);
  const status = vocabulary.statusOf(head);
  const classWord = vocabulary.singularOf(head);
  const headed = (heading: Heading): ChatLine => ({ ...line, heading, body });

  // In "Mago: BK", Mago is the player.
  if (vocabulary.isClass(body)) return { ...line, body: text };
  if (status) return headed({ said: [], status });
  if (classWord && (isMarked || hasBareHeadings)) return headed({ said: [classWord] });
  const title = /^.*?\d+(?= [-–(])/.exec(head.slice(0, 40))?.[0] ?? head;
  if (vocabulary.isParty(title)) return headed({ said: [], party: title });
  const isLabel = text.endsWith(':') || /^#+ \D/.test(line.text);
  return vocabulary.isHeading(title) || isLabel ? headed({ said: [] }) : { ...line, body: text };
}

function habitOf(vocabulary: Vocabulary, lines: ChatLine[]): Habit {
  const bodies = lines.flatMap(({ heading, body }) => (heading ? [] : body));
  const eager = { givesClasses: true, putsClassFirst: false };
  const orders = bodies.flatMap((body) => {
    const [first] = mentionsIn(vocabulary, body, eager);
    const word = first?.said.find((text) => vocabulary.classesIn(text).length > 0);
    return word === undefined ? [] : body.startsWith(word);
  });
  return {
    givesClasses: 2 * orders.length >= bodies.length,
    putsClassFirst: 2 * orders.filter(Boolean).length > orders.length,
  };
}

/** A first line such as "Name", or "Saturday's siege" over names of one word. */
function isTitleOf(vocabulary: Vocabulary, [first, ...rest]: ChatLine[]): boolean {
  const { body } = first!;
  const isBulleted = !first!.text.replaceAll('*', '').trim().startsWith(body);
  const habit = { givesClasses: true, putsClassFirst: false };
  const hasSpace = (line: ChatLine): boolean =>
    mentionsIn(vocabulary, line.body, habit).some(({ name }) => / \D/.test(name));
  const isOdd = hasSpace(first!) && 2 * rest.filter(hasSpace).length < rest.length;
  return !isBulleted && (vocabulary.isTitle(body) || isOdd);
}
