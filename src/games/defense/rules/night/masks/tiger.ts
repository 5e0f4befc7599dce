import { add } from '../../../content/effects';
import { BONUS } from '../../../content/stats';
import { mask } from '../definitions';
import { enemiesWithin, push } from '../harm';

export const tiger = mask({
  id: 'tiger',
  name: { en: 'Tiger Lord', zh: '虎爺' },
  about: {
    en: 'The guardian under the altar, and a friend to children.',
    zh: '鎮守神桌底下，最疼小孩的守護神。',
  },
  gift: {
    about: { en: 'Shots hit {{closeBonus}} harder up close.', zh: '貼近開火，傷害多 {{closeBonus}}。' },
    effects: [add('closeBonus', 70)],
  },
  price: {
    about: { en: 'Shots fall short, less than half way down the street.', zh: '射程短，打不到半條街遠。' },
    effects: [add('shotRange', -9100)],
  },
  move: {
    name: { en: 'Roar', zh: '虎嘯' },
    about: { en: 'Hurls back every ghost near him.', zh: '把身邊的鬼全部震退。' },
    everySeconds: 12,
    might: 0.5,
  },
  stats: { closeBonus: { ...BONUS, label: { en: 'Bonus up close', zh: '近距加成' } } },
  numbers: { closeWithin: 320, range: 700, hurl: 320 },
  hooks: (run, { closeWithin, range, hurl }) => ({
    flightBonus: (flown) => (flown <= closeWithin ? run.stats.closeBonus : 0),
    move() {
      const targets = enemiesWithin(run, run.player, range);
      for (const ghost of targets) push(run, ghost, hurl);
      return targets;
    },
  }),
});
