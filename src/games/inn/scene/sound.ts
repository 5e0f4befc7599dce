import { filesByName, playEffect, registerEffects, type Track } from '../../../platform/audio';
import loops from '../baked/sound/loops.json';
import type { News } from '../rules/news';
import { bandOf } from '../rules/quality';

const files = filesByName(
  import.meta.glob<string>('../baked/sound/*.mp3', { eager: true, import: 'default' }),
);
registerEffects(Object.fromEntries(Object.entries(files).filter(([name]) => name.startsWith('inn-'))));

export const MUSIC: Record<keyof typeof loops, Track> = {
  inn: { url: files['music-inn']!, ...loops.inn },
  lamplight: { url: files['music-lamplight']!, ...loops.lamplight },
  duel: { url: files['music-duel']!, ...loops.duel },
};

/** These are in the music's key, so their pitch is not varied. */
const TUNED = /^(delight|build|hire|goal|level|gift|harvest|heal|morning|closing|victory|defeat)$/;
/** The floor's own bustle, which would be a din at high speed. */
const BUSTLE: Partial<Record<News['what'], string>> = {
  arrived: 'arrive',
  ordered: 'order',
  cooking: 'sizzle',
  served: 'serve',
  left: 'grumble',
};
const SOUNDS: Partial<Record<News['what'], string>> = {
  paid: 'coin',
  bought: 'buy',
  morning: 'morning',
  unpaid: 'grumble',
  sprouts: 'harvest',
  vipCame: 'arrive',
  vipPleased: 'delight',
  banquetWon: 'goal',
  banquetLost: 'grumble',
  dayClosed: 'closing',
  monthClosed: 'month',
  goal: 'goal',
  hired: 'hire',
  skilled: 'level',
  built: 'build',
  researched: 'level',
  harvested: 'harvest',
  storyWaits: 'page',
  closer: 'delight',
  disappointed: 'grumble',
  thanked: 'gift',
  invented: 'build',
  feat: 'goal',
  ambushed: 'crit',
  returned: 'arrive',
};

export function playSound(name: string): void {
  playEffect(`inn-${name}`, TUNED.test(name) ? 1 : undefined);
}

function bustleOf(news: News): string | undefined {
  if (news.what === 'rated') return news.stars === 5 ? 'delight' : undefined;
  if (news.what === 'cooked') return bandOf(news.quality).id === 'failed' ? 'burnt' : undefined;
  return BUSTLE[news.what];
}

export function soundNews(news: News, withBustle: boolean): void {
  if (news.what === 'gifted') return playSound(news.change > 0 ? 'gift' : 'grumble');
  const name = SOUNDS[news.what] ?? (withBustle ? bustleOf(news) : undefined);
  if (name) playSound(name);
}
