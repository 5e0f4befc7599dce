import { describe, expect, test } from 'vitest';
import { EMPLOYEE_IDS, FOOD_IDS } from '../../../src/games/inn/content/ids';
import { STORIES, STORY_BY_ID } from '../../../src/games/inn/content/stories';
import { beatsOf, isOpenTo, openPage } from '../../../src/games/inn/rules/passages';
import { apply, refusalOf } from '../../../src/games/inn/rules/reducer';
import { loverOf } from '../../../src/games/inn/rules/romance';
import { drawEvent, offerStories } from '../../../src/games/inn/rules/triggers';
import { choiceNote } from '../../../src/games/inn/screens/scenes/choiceNote';
import { act, at, batch, draftOf, portions, range, staffer, worker } from './inns';
import RELEASED from './releasedPassages.json';
import { awaiting, reading, readOn } from './tales';

const choose = (choice) => ({ type: 'choose', choice });
const everyone = () => EMPLOYEE_IDS.map((who) => worker(who, null, { affection: 80 }));
const larder = (count) => Object.fromEntries(FOOD_IDS.map((food) => [food, [batch(count)]]));

/** Reads to the end in place, taking the last open choice and winning every fight. */
function finish(inn) {
  for (let page = openPage(readOn(inn)); page; page = openPage(readOn(inn))) {
    if (inn.battle) inn.battle.outcome = 'won';
    const choice = page.choices.findLastIndex((each) => isOpenTo(inn, each));
    apply(inn, inn.battle ? { type: 'leaveBattle' } : choose(choice));
  }
  return inn;
}

/** The ids of so many talks, `every` days apart. */
function talks(inn, who, count, every = 3) {
  return range(count).map(() => {
    inn.minute += at(0, every);
    apply(inn, { type: 'talk', who });
    const { story } = inn.tales.reading;
    finish(inn);
    return story;
  });
}

describe('what a choice spends', () => {
  const asking = STORIES.filter(({ choices }) => choices);
  const atChoice = (id, inn) => {
    const line = STORY_BY_ID.get(id).scenes.flatMap(({ dialogue }) => dialogue).length - 1;
    return {
      ...inn,
      tales: { ...inn.tales, reading: { story: id, choice: null, line, trail: [], again: false } },
    };
  };

  test('the palace’s finest dish is closed without three baskets each of fish and chicken, and takes them', () => {
    const asked = (chicken) =>
      readOn(reading('event.palaceOrder', { stock: { fish: [batch(15)], chicken: [batch(chicken)] } }));
    expect(refusalOf(asked(14), choose(1))).toBe('closedChoice');
    const inn = act(asked(16), choose(1));
    expect([inn.gold, portions(inn, 'fish'), portions(inn, 'chicken')]).toEqual([1800, 0, 1]);
  });

  test.each([
    ['en', ['Uses: 1 basket of Rice', 'Needs: 3 baskets of Fish (have 1), 3 baskets of Chicken (have 0)']],
    ['zh', ['用掉：米 1 籃', '需要：鮮魚 3 籃（現有 1）、雞肉 3 籃（現有 0）']],
  ])('a choice says what it uses, or what it lacks (%s)', (language, notes) => {
    const say = (phrase, values = {}) =>
      ((language === 'en' && values.count === 1 && phrase.enOne) || phrase[language]).replaceAll(
        /{{(\w+)}}/g,
        (_, name) => values[name][language] ?? values[name],
      );
    const inn = readOn(reading('event.palaceOrder', { stock: { rice: [batch(5)], fish: [batch(9)] } }));
    expect(
      openPage(inn)
        .choices.slice(0, 2)
        .map((choice) => choiceNote(say, inn, choice)),
    ).toEqual(notes);
  });

  test('in every story, an inn with nothing has a choice, and none that spends', () => {
    const bare = awaiting([], { gold: 0, stock: {}, items: {} });
    const faulty = asking.filter(({ id, choices }) => {
      const open = choices.filter((_, index) => !refusalOf(atChoice(id, bare), choose(index)));
      const spends = ({ effects, needs }) =>
        effects.gold < 0 || needs?.items || Object.values(effects.food ?? {}).some((baskets) => baskets < 0);
      return open.every(({ needs }) => needs) || open.some(spends);
    });
    expect(faulty.map(({ id }) => id)).toEqual([]);
  });

  test('every choice that spends food opens at exactly that much, and takes all of it', () => {
    const spending = asking.flatMap(({ id, choices }) =>
      choices.flatMap(({ effects, needs }, index) =>
        Object.entries(effects.food ?? {})
          .filter(([, baskets]) => baskets < 0 && !needs)
          .map(([food, baskets]) => ({ id, index, food, needed: -5 * baskets })),
      ),
    );
    expect(spending.length).toBeGreaterThan(20);
    for (const { id, index, food, needed } of spending) {
      const holding = (count) =>
        atChoice(id, awaiting([], { stock: { ...larder(50), [food]: [batch(count)] } }));
      const left = portions(act(holding(needed), choose(index)), food);
      expect([id, refusalOf(holding(needed - 1), choose(index)), left]).toEqual([id, 'closedChoice', 0]);
    }
  });

  test('a story that is read again needs no food, and takes none', () => {
    const inn = awaiting([], { stock: {} });
    inn.tales.played['event.palaceOrder'] = 0;
    const asked = readOn(act(inn, { type: 'readAgain', story: 'event.palaceOrder' }));
    expect(act(asked, choose(1)).gold).toBe(1000);
  });
});

describe('love and friendship', () => {
  const ADULTS = ['chef', 'waiter', 'guard', 'runner', 'herbalist', 'musician'];
  const [LOVE, FRIENDSHIP, NOT_YET] = range(3).map(choose);
  const hearts = (inn) => inn.tales.waiting.filter((id) => id.includes('.heart'));
  const begin = (inn, story) => readOn(act(inn, { type: 'beginStory', story }));

  function asked(who) {
    const inn = readOn(reading(`${who}.3`, { staff: everyone() }));
    const open = openPage(inn).choices.findIndex((each) => isOpenTo(inn, each));
    return readOn(act(inn, choose(open)));
  }

  function daysLater(inn, days) {
    const later = { ...draftOf(inn), minute: inn.minute + at(0, days) };
    offerStories(later);
    return later;
  }

  test('only those six are asked, and never the sixteen-year-old', () => {
    const offered = STORIES.filter(({ choices }) =>
      choices?.some(({ effects }) => effects.flags?.some((flag) => flag.endsWith('Lover'))),
    );
    expect([...new Set(offered.map(({ who }) => who))]).toEqual(ADULTS);
  });

  test.each(ADULTS)(
    'the %s’s last chapter ends in the choice, and a friend gains what a sweetheart does',
    (who) => {
      const [loved, befriended] = [LOVE, FRIENDSHIP].map((answer) => readOn(act(asked(who), answer)));
      expect([loverOf(asked(who)), loverOf(loved), loverOf(befriended)]).toEqual([null, who, null]);
      expect(befriended.staff).toEqual(loved.staff);
      expect([loved, befriended].flatMap((inn) => hearts(daysLater(inn, 400)))).toEqual([]);
      const later = (inn) => talks(inn, who, 12, 30).filter((id) => /lover|friend/.test(id));
      expect(later(loved)).toEqual([1, 2, 3].map((count) => `${who}.lover.${count}`));
      expect(later(befriended)).toEqual([`${who}.friend.1`]);
    },
  );

  test.each(ADULTS)('the %s asks again in three months if it is left unsaid', (who) => {
    const inn = readOn(act(asked(who), NOT_YET));
    expect([89, 90].map((days) => hearts(daysLater(inn, days)))).toEqual([[], [`${who}.heart.again`]]);
    expect(loverOf(act(begin(daysLater(inn, 90), `${who}.heart.again`), LOVE))).toBe(who);
  });

  test('a save that has finished last chapters is still asked, and has one sweetheart at most', () => {
    const saved = awaiting([], { staff: everyone() });
    Object.assign(saved.tales.played, { 'chef.3': 0, 'guard.3': 0, 'doorboy.3': 0 });
    const inn = daysLater(saved, 1);
    expect(hearts(inn)).toEqual(['chef.heart', 'guard.heart']);
    const second = begin(readOn(act(begin(inn, 'guard.heart'), LOVE)), 'chef.heart');
    expect(refusalOf(second, LOVE)).toBe('closedChoice');
    expect(loverOf(act(second, FRIENDSHIP))).toBe('guard');
  });

  test('reading the chapter again changes no answer', () => {
    const inn = readOn(act(asked('chef'), FRIENDSHIP));
    const again = readOn(act(readOn(act(inn, { type: 'readAgain', story: 'chef.3' })), choose(2)));
    expect(loverOf(act(again, LOVE))).toBeNull();
  });
});

describe('what is told once', () => {
  test.each(EMPLOYEE_IDS)('the %s has six conversations, and then passes the time of day', (who) => {
    const inn = draftOf(awaiting([], { staff: everyone() }));
    inn.tales.played[`${who}.2`] = 0;
    const keptClose = range(18).flatMap(() => {
      staffer(inn, who).affection = 80;
      return talks(inn, who, 1);
    });
    const six = (kind) => range(6).map((index) => `${who}.${kind}.${index + 1}`);
    expect(keptClose).toEqual([...six('talk'), ...six('greeting'), ...six('greeting')]);
  });

  test.each([1, 2, 3])(
    'only the seasons’ chores come round again, and two modest years have no empty month (seed %i)',
    (seed) => {
      const inn = draftOf(
        awaiting([], { seed, staff: ['manager', 'chef', 'waiter'].map((who) => worker(who)) }),
      );
      const told = range(720).flatMap((day) => {
        const weather = day % 3 ? 'sunny' : day % 360 < 270 ? 'rain' : 'snow';
        Object.assign(inn, { minute: at(6, day), reputation: day / 15, weather, news: [] });
        offerStories(inn);
        drawEvent(inn);
        return inn.tales.waiting.map((id) => {
          apply(inn, { type: 'beginStory', story: id });
          finish(inn);
          return { id, day };
        });
      });
      const events = told.filter(({ id }) => id.startsWith('event.'));
      const repeated = events.filter(({ id }, index) => events.findIndex((other) => other.id === id) < index);
      const chores = ['swallows', 'plumRains', 'typhoon', 'riceBoats', 'slates', 'soot'].map(
        (name) => `event.${name}`,
      );
      expect(repeated.filter(({ id }) => !chores.includes(id))).toEqual([]);
      const halfYears = range(4).map(
        (half) => events.filter(({ day }) => Math.floor(day / 180) === half).length,
      );
      expect(Math.min(...halfYears)).toBeGreaterThanOrEqual(9);
      expect(told.filter(({ day }, index) => day - (told[index - 1]?.day ?? 0) >= 30)).toEqual([]);
    },
  );
});

test('every fight in a story has words of its own for running away, and goes on as it does from a defeat', () => {
  const fights = STORIES.filter(({ battle }) => battle);
  expect(fights).toHaveLength(17);
  for (const { id, battle } of fights) {
    const inn = readOn(reading(id));
    inn.battle.outcome = 'fled';
    const { story } = openPage(act(inn, { type: 'leaveBattle' }));
    const lost = STORY_BY_ID.get(battle.lost);
    expect(story.id).toBe(battle.lost.replace(/lost$/, 'fled'));
    expect(story.scenes).not.toEqual(lost.scenes);
    expect([story.nextStoryId, story.rewards?.unlockEmployee]).toEqual([
      lost.nextStoryId,
      lost.rewards?.unlockEmployee,
    ]);
  }
});

test('a released save finds its line: no story or reply has gone, moved or grown shorter', () => {
  const lost = Object.entries(RELEASED).filter(([story, lengths]) =>
    lengths.some((length, index) => beatsOf({ story, choice: index ? index - 1 : null }).length < length),
  );
  expect(lost).toEqual([]);
});

describe('a lull in the second year', () => {
  const oneOffs = STORIES.filter(({ kind, againAfterDays }) => kind === 'event' && !againAfterDays);
  const drawnAfter = (days, unread) => {
    const inn = draftOf(awaiting([], { minute: at(6, 400) }));
    for (const { id } of STORIES) if (id !== unread) inn.tales.played[id] = 400 - days;
    inn.tales.played[STORIES.find(({ kind }) => kind === 'festival').id] = 399;
    drawEvent(inn);
    return inn.tales.waiting;
  };

  test('ends by its tenth day, though a festival came round, with an event ahead of its date if need be', () => {
    const { id } = oneOffs.find(
      ({ triggerCondition: when }) => when.year === 2 && when.month === 3 && !when.hired,
    );
    expect([drawnAfter(8, id), drawnAfter(10, id)]).toEqual([[], [id]]);
  });
});
