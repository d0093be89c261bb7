import { loadLabelFonts } from '../../../art/drawing/label';
import { briefingCard, sheetOf, type Paragraph } from '../../../art/siege/briefing-card';
import { groupColour } from '../../../art/siege/looks';
import { paintMarkedMap } from '../../../art/siege/marked-map';
import type { FieldLook } from '../../../art/siege/portrait';
import { wordsOf } from '../../../engine/drawing/drawing';
import type { Structure } from '../../../engine/siege/model/structure';
import { markersOf } from '../../../engine/siege/script-lines';
import type { Slide } from '../../../engine/siege/wording/briefing';

/** With more, the words on a sheet are too small to read. */
export const PHASES_ON_A_SHEET = 9;

/** A PNG of these slides, of which the first has the number `first`. */
export async function pictureOf(
  look: FieldLook,
  ours: number,
  slides: (Slide & { fallen: Structure[] })[],
  first: number,
): Promise<Blob> {
  const paragraphs = slides.map(({ phase, orders }): Paragraph[] => [
    ...(phase.text ? [{ text: phase.text }] : []),
    ...orders().map(({ group, who, sentences }) => ({
      text: `${who}: ${sentences.join('. ')}`,
      token: group ? { number: group, colour: groupColour(ours, group) } : undefined,
    })),
  ]);
  const words = slides.map(({ title, drawing }) => title + wordsOf(drawing));
  await loadLabelFonts([...words, ...paragraphs.flat().map(({ text }) => text)].join(''));
  const cards = slides.map(({ title, moment, phase, drawing, fallen }, at) =>
    briefingCard(
      (context) =>
        paintMarkedMap(context, look, [`${first + at}. ${title}`, moment], {
          alliance: ours,
          marks: markersOf(phase.lines),
          drawing,
          fallen,
        }),
      paragraphs[at]!,
    ),
  );
  const picture = cards.length > 1 ? sheetOf(cards) : cards[0]!;
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The picture is too large.')),
    ),
  );
}
