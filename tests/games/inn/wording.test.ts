import { expect, test } from 'vitest';
import { DISHES } from '../../../src/games/inn/content/dishes';
import { STORIES, STORY_BY_ID } from '../../../src/games/inn/content/stories';
import { PERSONAL } from '../../../src/games/inn/content/stories/people';

const REQUESTS = Object.values(PERSONAL).flatMap((person) => person.REQUESTS);
const DIGITS = { 一: 1, 二: 2, 兩: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9 };
const UNITS = { 十: 10, 百: 100, 千: 1000, 萬: 10_000 };

function phrasesOf({ title, scenes, choices = [] }) {
  const lines = [
    ...scenes.flatMap(({ dialogue }) => dialogue),
    ...choices.flatMap((choice) => [choice, ...(choice.reply ?? [])]),
  ];
  return [...(title ? [title] : []), ...lines.map(({ text }) => text)];
}

/** The sums of money in a Chinese line, which always names its unit. */
function sumsIn({ zh }) {
  return [...zh.replace('三三兩兩', '').matchAll(/([一二三四五六七八九十百千萬兩]+)兩(?![個百千萬下])/g)].map(
    ([, numeral]) =>
      [...numeral.matchAll(/([^十百千萬]?)([十百千萬]?)/g)]
        .filter(([part]) => part)
        .reduce((total, [, digit, unit]) => total + (DIGITS[digit] ?? 1) * (UNITS[unit] ?? 1), 0),
  );
}

test('there is one currency, by the name that the top bar gives it', () => {
  const phrases = [...STORIES.flatMap(phrasesOf), ...REQUESTS.flatMap(({ ask, thanks }) => [ask, thanks])];
  const other = ({ en, zh }) =>
    /\b(taels?|coppers?|penny|pence)\b/i.test(en) ||
    /[一二兩三四五六七八九十百半幾][文貫](?![書章])|銅[錢板]/.test(zh.replaceAll('高萬貫', ''));
  expect(phrases.filter(other)).toEqual([]);
});

test('a sum that a story names is a sum that it pays or takes, unless it is someone else’s money', () => {
  const NOT_THE_INNS = {
    'main.2': [30_000],
    'main.6': [80_000],
    'waiter.1': [2],
    'waiter.3': [2],
    'runner.1': [8, 3, 5, 30],
    'runner.3': [240],
    'runner.talk.5': [3],
    'musician.2': [500, 2000],
    'musician.2.won': [500],
    'accountant.1': [1],
    'accountant.3': [4, 1],
    'accountant.talk.1': [1, 2, 4],
    'accountant.talk.2': [20, 9, 8],
    'accountant.talk.4': [9000],
    'accountant.talk.6': [3, 91, 4],
    'event.assessor': [3],
    'event.signboard': [DISHES.congee.price],
  };
  const unpaid = STORIES.flatMap((story) => {
    const moved = [story.rewards, ...(story.choices ?? []).map(({ effects }) => effects)];
    const known = [...moved.map((effects) => Math.abs(effects?.gold)), ...(NOT_THE_INNS[story.id] ?? [])];
    const sums = phrasesOf(story).flatMap(sumsIn);
    return sums.filter((sum) => !known.includes(sum)).map((sum) => `${story.id}: ${sum}`);
  });
  expect(unpaid).toEqual([]);
});

test('a request for gold names what it takes', () => {
  const asking = REQUESTS.filter(({ task }) => task.gold);
  expect(asking.map(({ ask }) => sumsIn(ask))).toEqual(asking.map(({ task }) => [task.gold]));
  expect(asking).toHaveLength(3);
});

test('a bowl of congee in a story costs what the menu says', () => {
  for (const id of ['main.3', 'main.9.copper', 'event.signboard'])
    expect(phrasesOf(STORY_BY_ID.get(id)).flatMap(sumsIn)).toEqual([DISHES.congee.price]);
});

test('nothing outside the main story gives away its secrets', () => {
  const secret =
    /granary|famine|false floor|hundred and eight\b|Widow Qiu|Dog-scraps|Tianmu|Commissioner|\bCao\b|官倉|常平倉|開倉|荒年|夾層|一百零八|邱婆婆|狗剩|天目山|提舉/i;
  const telling = STORIES.filter(({ id }) => !/^(opening|main|ending)/.test(id)).filter((story) =>
    phrasesOf(story).some(({ en, zh }) => secret.test(en + zh)),
  );
  expect(telling.map(({ id }) => id)).toEqual([]);
});
