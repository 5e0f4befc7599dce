// @vitest-environment happy-dom
import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { INN } from '../../../src/games/inn/saveSection';
import { useNotices } from '../../../src/games/inn/screens/notices';
import { FriendsPanel } from '../../../src/games/inn/screens/panels/FriendsPanel';
import { StaffPanel } from '../../../src/games/inn/screens/panels/StaffPanel';
import { StudyPanel } from '../../../src/games/inn/screens/panels/StudyPanel';
import { TalesPanel } from '../../../src/games/inn/screens/panels/TalesPanel';
import { TodayPanel } from '../../../src/games/inn/screens/panels/TodayPanel';
import { keeper, useView } from '../../../src/games/inn/store';
import { SETTINGS } from '../../../src/platform/settings';
import { openPage as openSave } from '../../platform/shelf';
import { LANGUAGES } from '../defense/screens/show';
import { at, guest, innWith, staffer, worker } from './inns';

describe.each(LANGUAGES)('the inn’s sheets in $language', ({ say, show }) => {
  async function open(Panel, inn, who = null) {
    await openSave({ sections: [SETTINGS, INN], migrations: [] });
    await keeper.found(inn);
    useView.setState({ who });
    return show(<Panel />).container;
  }
  const button = (english, chinese, part = screen) =>
    part.getByRole('button', { name: say(english, chinese) });
  const onlyCook = () => innWith({ reputation: 50, gold: 1e5, staff: [worker('chef', 'stove')] });
  const noCook = say('Nobody would be left to cook.', '一走就沒有人做菜了。');

  function friend(changes, tales) {
    const inn = innWith({
      minute: at(9, 40),
      staff: [worker('chef', 'stove', changes), worker('guard', null, { affection: 90 })],
    });
    Object.assign(inn.tales, tales);
    return inn;
  }

  test('Learn says that the only cook would go, and asks before sending her', async () => {
    await open(StudyPanel, onlyCook(), 'chef');
    const master = screen.getByRole('listitem', { name: say('Mrs Song', '宋五嫂') });
    const learn = within(master).getByRole('button');
    expect(master).toHaveTextContent(noCook);
    fireEvent.click(learn);
    expect(learn).toHaveTextContent(say('Sure?', '確定？'));
    expect(useNotices.getState().notices.at(-1).values.loss).toBe(noCook);
    expect(staffer(keeper.inn, 'chef').away).toBe(false);
    fireEvent.click(learn);
    expect(staffer(keeper.inn, 'chef').away).toBe(true);
  });

  test('a day off for the only cook asks first, and the way back does not', async () => {
    expect(await open(StaffPanel, onlyCook(), 'chef')).toHaveTextContent(noCook);
    const [off, stove] = [button('Off duty', '休假'), button(/^Stove/, /^爐灶/)];
    const stations = [off, off, stove].map((each) => {
      fireEvent.click(each);
      return staffer(keeper.inn, 'chef').station;
    });
    expect(stations).toEqual(['stove', null, 'stove']);
  });

  test('a stopped book shows the place that is kept', async () => {
    await open(
      StudyPanel,
      innWith({ staff: [worker('chef', null, { reading: { skill: 'combat', done: 65 } })] }),
      'chef',
    );
    fireEvent.click(button('Stop', '停下'));
    expect(screen.getByText(say(/place kept · next in one night/, /已夾書籤 · 再讀 1 晚升級/))).toBeVisible();
  });

  test('a milestone says what its chapter waits for, and for how long', async () => {
    const sheet = await open(FriendsPanel, friend({ affection: 85 }, { played: { 'chef.1': 12 } }), 'chef');
    expect([...sheet.querySelectorAll('.inn-wait')].map(({ textContent }) => textContent)).toEqual(
      say(
        [
          'This chapter also needs 12 days more (Year 1, 2/23).',
          'This chapter also needs the chapter before, then 40 days.',
        ],
        ['這一章還得再過 12 天（第1年 2月23日）。', '這一章還得先看完前一章，再過 40 天。'],
      ),
    );
  });

  test('so does the shelf of stories', async () => {
    const shelf = await open(TalesPanel, friend({ affection: 85 }, { played: { 'chef.1': 12 } }));
    fireEvent.click(button('Its people', '夥伴'));
    expect(shelf).toHaveTextContent(
      say('Needs: 12 days more (Year 1, 2/23)', '需要：再過 12 天（第1年 2月23日）'),
    );
  });

  test('a chapter that has come opens from its milestone', async () => {
    await open(FriendsPanel, friend({ affection: 40 }, { waiting: ['chef.1'] }), 'chef');
    fireEvent.click(button('Read the chapter', '看這一章'));
    expect(keeper.inn.tales.reading.story).toBe('chef.1');
  });

  test('the history gives each change its cause and day, newest first', async () => {
    const history = [
      { day: 3, change: -5, cause: 'refused' },
      { since: 4, day: 9, change: 6, cause: 'likedWork' },
      { day: 30, change: 4, cause: 'story', story: 'opening' },
    ];
    await open(FriendsPanel, friend({ history }), 'chef');
    const list = screen.getByRole('list', { name: say('Between you', '往來點滴') });
    expect([...list.children].map(({ textContent }) => textContent)).toEqual(
      say(
        [
          '+4“Gone for Vinegar”Year 1, 2/1',
          '+6Work they like, 6 days runningYear 1, 1/10',
          '−5A favour refusedYear 1, 1/4',
        ],
        [
          '+4「出門打醋」第1年 2月1日',
          '+6連續 6 天做喜歡的工作第1年 1月10日',
          '−5託你的事被婉拒第1年 1月4日',
        ],
      ),
    );
  });

  test('a sweetheart’s top band is named so, and nobody else’s', async () => {
    const [sweetheart, closest] = say(['Sweetheart', 'Closest friend'], ['戀人', '摯友']);
    const panel = await open(FriendsPanel, friend({ affection: 85 }, { flags: ['chefLover'] }));
    expect(panel).toHaveTextContent(new RegExp(`85 ${sweetheart}.*90 ${closest}`));
    fireEvent.click(screen.getAllByRole('button', { name: /›/ })[0]);
    expect(panel).toHaveTextContent(new RegExp(`${sweetheart} 85.*80 ${sweetheart}`));
    expect(panel).not.toHaveTextContent(closest);
  });

  test('Assign names a waiter and a cook, while the clock stands', async () => {
    const panel = await open(
      TodayPanel,
      innWith({ guests: [guest()], staff: [worker('chef', 'stove'), worker('guard')] }),
    );
    const group = (english, chinese) => within(screen.getByRole('group', { name: say(english, chinese) }));
    fireEvent.click(button('Assign', '指派'));
    fireEvent.click(button(/Shi Gan/, /石敢/, group('Who waits on them', '誰來接待、上菜')));
    fireEvent.click(button(/Meng Siniang/, /孟四娘/, group('Who cooks', '誰來掌勺')));
    expect(keeper.held).toBe(true);
    fireEvent.click(button('Done', '完成'));
    expect(keeper.held).toBe(false);
    expect(panel).toHaveTextContent(
      say('Shi Gan waits on them · Meng Siniang cooks', '石敢接待 · 孟四娘掌勺'),
    );
  });
});
