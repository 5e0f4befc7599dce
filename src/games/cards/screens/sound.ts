import { filesByName, playEffect, registerEffects, type Track } from '../../../platform/audio';
import loops from '../baked/sound/loops.json';
import type { Entry } from '../rules/game';

const { 'music-table': music, ...effects } = filesByName(
  import.meta.glob<string>('../baked/sound/*.mp3', { eager: true, import: 'default' }),
);
registerEffects(effects);

export const TABLE_MUSIC: Track = { url: music!, ...loops.table };

const DEAL_GAP_MS = 80;
/** These are in the music's key, so their pitch is not varied. */
const TUNED = ['ability', 'level', 'village', 'rest', 'dungeon', 'miss', 'victory', 'defeat'];
/** Each sound, and when its animation reaches the moment that it belongs to. */
const SOUNDS: Record<Entry['what'], readonly [name: string, afterMs: number]> = {
  turn: ['deal', 200],
  shuffled: ['shuffle', 0],
  village: ['village', 0],
  rest: ['rest', 0],
  dungeon: ['dungeon', 0],
  bought: ['buy', 0],
  destroyed: ['destroy', 0],
  discarded: ['discard', 0],
  levelled: ['level', 0],
  effect: ['ability', 100],
  slew: ['strike', 120],
  missed: ['miss', 220],
  escaped: ['escape', 250],
  entered: ['monster', 450],
  carrier: ['stone', 450],
  victory: ['victory', 900],
  stoneLost: ['defeat', 900],
  villageFell: ['defeat', 900],
};

/** Returns a function that drops the sounds still to come. */
export function soundNews(news: readonly Entry[], handSize: number): () => void {
  const timers = news.flatMap(({ what }) => {
    const [name, afterMs] = SOUNDS[what];
    const rate = TUNED.includes(name) ? 1 : undefined;
    return Array.from({ length: what === 'turn' ? handSize : 1 }, (_, index) =>
      setTimeout(() => playEffect(`card-${name}`, rate), afterMs + index * DEAL_GAP_MS),
    );
  });
  return () => timers.forEach(clearTimeout);
}
