import { PEOPLE } from '../../content/staff';
import type { Line } from '../../content/stories/script';
import { OUTSIDER_NAMES } from '../../content/text/stories';
import type { Inn } from '../../state';
import { nameOf, type Say } from '../text';

const isOutsider = (who: string): who is keyof typeof OUTSIDER_NAMES => !(who in PEOPLE);

export function speakerName(say: Say, inn: Inn, { speaker }: Line): string {
  if (typeof speaker !== 'string') return speaker ? say(speaker) : '';
  return isOutsider(speaker) ? say(OUTSIDER_NAMES[speaker]) : nameOf(say, inn, speaker);
}

export function wordsOf(say: Say, inn: Inn, { text }: Pick<Line, 'text'>): string {
  return say(text, { name: nameOf(say, inn, 'player') });
}
