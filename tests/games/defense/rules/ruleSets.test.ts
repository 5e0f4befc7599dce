import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { add, multiply } from '../../../../src/games/defense/content/effects';
import { COUNT } from '../../../../src/games/defense/content/stats';
import { namesIn } from '../../../../src/games/defense/rules/names';
import { card, ghost, mask, twist } from '../../../../src/games/defense/rules/night/definitions';
import { dailyUnder, twistOfWave } from '../../../../src/games/defense/rules/night/setup';
import { enemyOf, ruleSet } from '../../../../src/games/defense/rules/ruleSet';
import { CLASSIC, MASK_NIGHT, RULE_SETS, rulesOfDay } from '../../../../src/games/defense/rules/ruleSets';
import { snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { nightExpert, playedOut, problemWith, recordNight } from '../replay/recordings';
import { advances, arrivalsOf, dummy, FIRE, frail, losses, MOVE, until, watchWave } from './night/night';
import { play, seeds, STRAGGLER } from './play';

const read = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const objectsIn = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

describe('a released rule set', () => {
  // Never change a digest to make this pass: other numbers need a new rule set. Words may change.
  test.each([
    [1, '869baff39ba923fc'],
    [2, '7d72b06d30aeec7f'],
    [3, '9910484f87e86642'],
  ])('%i keeps its numbers and their order', (id, digest) => {
    const rules = RULE_SETS.find((each) => each.id === id);
    const numbers = JSON.stringify(rules, (_, value) => (value?.en ? undefined : value));
    expect(createHash('sha256').update(numbers).digest('hex').slice(0, 16)).toBe(digest);
  });

  test('is frozen all the way down', () => {
    expect(RULE_SETS.flatMap(objectsIn).filter((each) => !Object.isFrozen(each))).toEqual([]);
  });

  test('shares only its street with the other mode', () => {
    const classic = new Set([...CLASSIC.enemies, ...CLASSIC.upgrades, CLASSIC.dishes, CLASSIC.systemStats]);
    expect(objectsIn(MASK_NIGHT).filter((each) => classic.has(each))).toEqual([]);
  });
});

const words = (text) => ({ en: text, zh: text });

const tipJar = card({
  id: 'tipJar',
  name: words('Tip Jar'),
  blurb: words('Every second kill refills some rounds.'),
  pool: 'common',
  school: 'cannon',
  maxStacks: 2,
  effects: [add('tipRounds', 2)],
  stats: { tipRounds: { ...COUNT, label: words('Rounds') } },
  numbers: { every: 2 },
  waveState: () => ({ kills: 0 }),
  hooks: (run, { every }, state) => ({
    killed() {
      if (++state.kills % every === 0) run.ammo += run.stats.tipRounds;
    },
  }),
});

const lion = mask({
  id: 'lion',
  name: words('Lion'),
  about: words('A dancer.'),
  gift: { about: words('Harder shots.'), effects: [add('power', 1)] },
  price: { about: words('None.'), effects: [] },
  move: { name: words('Pounce'), about: words('Hits the last ghost.'), everySeconds: 5, might: 1 },
  hooks: (run) => ({ move: () => run.enemies.items.slice(-1) }),
});

const mud = twist({
  id: 'mud',
  name: words('Mud'),
  about: words('Ghosts wade, and reloads drag.'),
  effects: [multiply('reloadSeconds', 2)],
  hooks: () => ({ footing: () => 0.5 }),
});

const shellback = ghost({
  ...enemyOf(MASK_NIGHT, 'ghost'),
  id: 'shellback',
  hooks: () => ({ trick: { fixedDamage: 0.25 } }),
});

const FREE_ID = Math.max(...RULE_SETS.map(({ id }) => id)) + 1;

const FURTHER = ruleSet({
  ...MASK_NIGHT,
  id: FREE_ID,
  street: {
    ...MASK_NIGHT.street,
    start: { x: 900, y: 520 },
    rows: [320, 420, 520, 620, 720],
    rowHeight: 100,
  },
  masks: [...MASK_NIGHT.masks, lion],
  twists: [...MASK_NIGHT.twists, mud],
  upgrades: [...MASK_NIGHT.upgrades, tipJar],
  enemies: [...MASK_NIGHT.enemies, shellback],
});
const ALL = [...RULE_SETS, FURTHER];

const further = ({ mask: worn = 'granny', twist: weather = null, ...scenario }, seed = 1) =>
  play({ ...scenario, setup: { mask: worn, twist: weather } }, seed, FURTHER);

describe('a further rule set', () => {
  test('plays its card, and deals it', () => {
    const roundsAfterTwoKills = (upgrades) => {
      const game = further({ upgrades, enemies: [frail(), frail(), STRAGGLER] });
      return game.tap().wait(30).tap().letBulletsLand().now.ammo;
    };
    expect([{}, { tipJar: 1 }, { tipJar: 2 }].map(roundsAfterTwoKills)).toEqual([8, 10, 12]);
    const dealt = seeds(100).flatMap(
      (seed) => until('WaveComplete', further({ enemies: [frail()] }, seed).tap()).now.offers,
    );
    expect(dealt).toContain('tipJar');
  });

  test('plays its mask and its ghost', () => {
    const enemies = [dummy(), dummy(1500, 720)];
    expect(losses(further({ mask: 'lion', enemies }).hold(FIRE).letBulletsLand())).toEqual([2, 0]);
    expect(losses(further({ mask: 'lion', enemies }).hold(MOVE)).map(Boolean)).toEqual([false, true]);
    const armoured = further({ enemies: [dummy(1150, 520, 'shellback')] });
    expect(losses(armoured.hold(FIRE).letBulletsLand())).toEqual([0.25]);
  });

  test('plays its twist, and brings it by seed', () => {
    const [[dry], [muddy]] = [null, 'mud'].map((each) =>
      advances(further({ twist: each, enemies: [dummy()] })),
    );
    expect(muddy).toBeCloseTo(dry / 2);
    const setup = { mask: 'lion', difficulty: 1, day: null };
    expect(seeds(20).map((wave) => twistOfWave(FURTHER, 1, setup, wave))).toContain('mud');
  });

  test('is played in its own street, beside a night in the first', () => {
    const rowsOf = (arrivals) => arrivals.map(({ y }) => y);
    const game = further({ wave: 9, spawns: true });
    expect(game.now.player).toEqual({ x: 900, y: 520 });
    expect([320, 420, 520, 620, 720]).toEqual(expect.arrayContaining(rowsOf(watchWave(game))));
    expect([214, 367, 520, 673, 826]).toEqual(expect.arrayContaining(rowsOf(arrivalsOf({ wave: 9 }))));
  });

  test('names what it adds', () => {
    const names = namesIn(ALL);
    const keys = ['upgrade.tipJar.name', 'stat.tipRounds', 'mask.lion.move', 'twist.mud.name'];
    expect(keys.map((key) => names[key].en)).toEqual(['Tip Jar', 'Rounds', 'Pounce', 'Mud']);
  });

  test('has replays of its own, which an older build calls newer', () => {
    const setup = { mask: 'lion', difficulty: 2, day: null };
    const { run, code } = recordNight(nightExpert('cannon'), 5, setup, ({ wave }) => wave === 7, FURTHER);
    expect(snapshotOf(playedOut(code, ALL))).toMatchObject({ ...snapshotOf(run), wave: 7 });
    expect(problemWith(code)).toBe('newer');
  });

  test.each(readdirSync('tests/fixtures/replays').filter((name) => name.endsWith('.json')))(
    'leaves the end of %s as it was',
    (name) => {
      const code = read(`replays/${name.replace('.json', '.replay.txt')}`);
      expect(snapshotOf(playedOut(code, ALL))).toMatchObject(JSON.parse(read(`replays/${name}`)));
    },
  );

  test('leaves 42 past dailies as they were, and deals those from its first day', () => {
    const schedule = [
      { fromDay: 0, ruleSet: 2 },
      { fromDay: 20_832, ruleSet: FREE_ID },
    ];
    const dealtOn = (day) => {
      const daily = dailyUnder(rulesOfDay(day, schedule, ALL), day);
      return `${daily.seed} ${daily.setup.mask} ${daily.twist}`;
    };
    const past = Object.entries(JSON.parse(read('dailies.json')));
    expect(past.map(([day]) => [day, dealtOn(Number(day))])).toEqual(past);
    expect(
      seeds(7)
        .map((days) => dealtOn(20_832 + days))
        .join(),
    ).toContain('lion');
  });

  test('is refused if it lists a thing twice', () => {
    expect(() => ruleSet({ ...FURTHER, masks: [...FURTHER.masks, lion] })).toThrow('lists "lion" twice');
  });
});
