// @vitest-environment happy-dom
import { act as rendering, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { STORIES } from '../../../src/games/inn/content/stories';
import { openPage } from '../../../src/games/inn/rules/passages';
import { INN } from '../../../src/games/inn/saveSection';
import { Calls } from '../../../src/games/inn/screens/Calls';
import { Gains } from '../../../src/games/inn/screens/Gains';
import { StoryScene } from '../../../src/games/inn/screens/scenes/StoryScene';
import { TopBar } from '../../../src/games/inn/screens/TopBar';
import { keeper, useInn } from '../../../src/games/inn/store';
import { SETTINGS } from '../../../src/platform/settings';
import { openPage as openSave } from '../../platform/shelf';
import { LANGUAGES } from '../defense/screens/show';
import { at, innWith, worker } from './inns';
import { ambushed, reading, readOn } from './tales';

async function run(inn) {
  await openSave({ sections: [SETTINGS, INN], migrations: [] });
  await keeper.found(inn);
}

function Scene() {
  const inn = useInn();
  return <StoryScene inn={inn} page={openPage(inn)} />;
}

afterEach(() => vi.useRealTimers());

describe.each(LANGUAGES)('the inn in $language', ({ say, show }) => {
  const button = (english, chinese) => screen.getByRole('button', { name: say(english, chinese) });

  test('shows the date, the double hour and the gold, and sets the speed', async () => {
    await run(innWith({ minute: at(12.5, 400), gold: 12_345, weather: 'rain' }));
    show(<TopBar />);
    for (const text of say(
      ['Year 2, 2/11', 'Horse hour · Rain', '12,345'],
      ['第2年 2月11日', '午時六刻 · 雨', '12,345'],
    ))
      expect(screen.getByText(text)).toBeVisible();
    fireEvent.click(button('20×', '20×'));
    expect(keeper.store.getState().speed).toBe(20);
  });

  test('calls the player to an ambush before a story or a favour', async () => {
    const request = { due: null, travelled: false };
    await run(ambushed('ferry', ['player'], { staff: [worker('chef', null, { request })] }));
    show(<Calls />);
    expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(
      say(
        ['Ambush: The Ferry', 'Gone for Vinegar', 'Meng Siniang asks a favour'],
        ['錢塘渡口途中遇襲', '出門打醋', '孟四娘有事相託'],
      ),
    );
  });

  test('lists what changed, without people who are not there', async () => {
    await run(innWith());
    const { container } = show(
      <Gains
        effects={{
          gold: -30,
          reputation: 0.4,
          affection: { manager: 3, chef: 5 },
          personality: { humble: -2 },
        }}
      />,
    );
    expect(container.textContent).toBe(
      say('Gold −30Reputation +0.4Shen Qingshan +3Humble −2', '銀兩 −30聲望 +0.4沈青山 +3謙遜 −2'),
    );
  });

  test('finishes a line at the first press, turns it at the second, and plays on by itself as far as the name', async () => {
    await run(reading('opening'));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    show(<Scene />);
    const press = () => {
      fireEvent.click(button('Next', '繼續'));
      return keeper.inn.tales.reading.line;
    };
    expect([press(), press()]).toEqual([0, 1]);
    fireEvent.click(button('Auto', '自動'));
    for (let wait = 0; wait < 12; wait++) rendering(() => void vi.advanceTimersByTime(20_000));
    expect(keeper.inn.tales.reading.line).toBe(3);
    expect(button('Sign the deed', '簽下地契')).toBeVisible();
  });

  test('says what a closed choice needs', async () => {
    const story = STORIES.find(({ choices }) => choices?.some(({ needs }) => needs?.hired?.[0] === 'guard'));
    await run(readOn(reading(story.id)));
    show(<Scene />);
    fireEvent.click(button('Next', '繼續'));
    expect(button(/Needs: Shi Gan on the staff/, /需要：石敢在客棧/)).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  });
});
