// @vitest-environment happy-dom
import { act, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { SAVE_FORMAT } from '../../../../src/app/saveFormat';
import { loop } from '../../../../src/games/defense/play/loop';
import { raceLinkOf } from '../../../../src/games/defense/play/night/race';
import { liveRun } from '../../../../src/games/defense/play/runs';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { DEFENSE } from '../../../../src/games/defense/saveSection';
import { Challenges } from '../../../../src/games/defense/screens/career/Challenges';
import { StampBook } from '../../../../src/games/defense/screens/career/StampBook';
import { Carts } from '../../../../src/games/defense/screens/night/servicePages';
import { RaceLine } from '../../../../src/games/defense/screens/race/RaceLine';
import { RaceScreen } from '../../../../src/games/defense/screens/race/RaceScreen';
import { Results } from '../../../../src/games/defense/screens/results/Results';
import { ShareButtons } from '../../../../src/games/defense/screens/results/ShareButtons';
import { saves } from '../../../../src/platform/save';
import { openPage } from '../../../platform/shelf';
import { LANGUAGES } from './show';

const NIGHT = { mask: 'tiger', difficulty: 2, day: null, dawn: true, byWave: [100, 900, 1200] };
const RUN = {
  id: 'run',
  at: 0,
  rules: 3,
  seed: 7,
  wave: 15,
  ended: true,
  assists: { autoFire: false, speedPercent: 100 },
  replay: 'NMD3-short',
  score: {
    waves: 15,
    kills: 600,
    ticks: 40_000,
    dishes: { platter: 1, stinkyTofu: 1, bubbleTea: 1, bloodCake: 1, omelette: 1 },
    upgrades: {},
    night: NIGHT,
    service: {
      takings: 1200,
      bestStreak: 8,
      served: 200,
      carts: [],
      charms: [],
      cards: {},
      route: ['shilin'],
    },
  },
};
const NAME = '<b>{{gap}}</b>$t(a)';
const RIVAL = { name: NAME, takings: 1000, waves: 2, dawn: false, assisted: false, byWave: [50, 400] };

const earn = (more) =>
  saves.update(DEFENSE, 'test', (save) => ({ ...save, night: { ...save.night, ...more } }));
const button = (name) => screen.getByRole('button', { name });
const press = (name) => act(async () => void fireEvent.click(button(name)));

beforeEach(() => openPage(SAVE_FORMAT));
afterEach(() => {
  act(() => loop.release('live'));
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

describe.each(LANGUAGES)('after a night, in $language', ({ say, show }) => {
  const stampsIn = (element) =>
    within(element).queryAllByRole('img', { name: say('Stamped', '已蓋章') }).length;
  const showResults = (more) => show(<Results run={{ ...RUN, ...more }} ranked newRecord={false} />);

  test('the results show the stamp, what was opened, and how near the next is', () => {
    const feats = ['firstTable', 'dawn'];
    earn({ feats, career: { dishes: 100, served: 200, dawns: 1 } });
    showResults({ feats });
    expect(stampsIn(screen.getByRole('complementary'))).toBe(1);
    const opened = screen.getByRole('region', { name: say('Unlocked!', '解鎖了！') });
    expect(opened).toHaveTextContent(say(/Ice Cart.*Zhong Kui/, /鍾馗/));
    const next = screen.getByRole('region', { name: say('Next up', '下一個解鎖') });
    expect(next).toHaveTextContent(
      say('Earth GodCook 140 dishes in all.100/140', '累計上 140 道菜。100/140'),
    );
  });

  test('the results of a past daily night offer the new one', () => {
    showResults({ score: { ...RUN.score, night: { ...NIGHT, day: 20_000 } } });
    expect(button(say('Play the new daily', '玩新的每日挑戰'))).toHaveFocus();
  });

  test('the almanac says what opens a locked cart, until it is open', () => {
    show(<Carts rules={MASK_NIGHT} />);
    const note = say('Locked. Serve 10 customers.', '未解鎖：餵飽 10 位客人。');
    expect(screen.getByText(note)).toBeVisible();
    act(() => earn({ feats: ['firstTable'] }));
    expect(screen.queryByText(note)).toBeNull();
  });

  test('the stamp book stamps each mask up to its hardest dawn', () => {
    earn({ dawns: { prince: 1, tiger: 3 } });
    show(<StampBook />);
    const pages = screen.getAllByRole('heading', { level: 3 }).map((heading) => heading.parentElement);
    expect(pages.map(stampsIn)).toEqual([1, 3, 0, 0, 0, 0]);
  });

  test('a challenge tells its rule, bears its stamp, and starts with nothing locked', async () => {
    earn({ challenges: ['threeRounds'] });
    show(<Challenges />);
    expect(screen.getByRole('dialog')).not.toHaveTextContent('{{');
    const name = say(/^Three Strikes.*3 rounds/, /^事不過三.*3 發/);
    expect([stampsIn(screen.getByRole('dialog')), stampsIn(button(name))]).toEqual([1, 1]);
    await press(name);
    expect(loop.run.night.setup).toEqual({
      mask: 'tiger',
      difficulty: 1,
      day: null,
      challenge: 'threeRounds',
    });
  });

  test('a link shows its sender’s claim as text, and starts the race', async () => {
    show(<RaceScreen code={raceLinkOf(RUN, NAME, '')} />);
    expect(screen.getByRole('dialog')).toHaveTextContent(
      say(`${NAME} claims takings of1,200`, `${NAME} 說這一夜賺了1,200`),
    );
    await press(say('Take it on', '接下戰帖'));
    expect([loop.run.seed, loop.run.night.setup.mask, liveRun().rival.byWave]).toEqual([
      7,
      'tiger',
      NIGHT.byWave,
    ]);
  });

  test.each([
    ['', 'holds no night', '沒有戰帖'],
    ['NMR1-AAAA', 'cut short', '不完整'],
    ['NMR9-AAAA', 'newer version', '較新的版本'],
  ])('the link "%s" says that it %s', (code, english, chinese) => {
    show(<RaceScreen code={code} />);
    expect(screen.getByRole('alert')).toHaveTextContent(say(english, chinese));
  });

  test.each([
    [2, '400+50'],
    [3, '1,000-550'],
  ])('the race after wave %i is against %s', (wave, figures) => {
    show(<RaceLine rival={RIVAL} wave={wave} takings={450} />);
    expect(screen.getByRole('group')).toHaveTextContent(
      say(`450Your friend (claimed)${figures}`, `450朋友（自報）${figures}`),
    );
  });

  test.each([
    [1000, `You beat ${NAME}’s claim of 1,000 by 200!`, `你贏了！比 ${NAME} 自報的 1,000 多 200。`],
    [1200, `A tie with ${NAME}’s claim of 1,200.`, `平手！跟 ${NAME} 自報的 1,200 一樣多。`],
    [1500, `${NAME}’s claim of 1,500 stands, by 300.`, `還差 300，才追得上 ${NAME} 自報的 1,500。`],
  ])('a claim of %i gets its verdict', (takings, english, chinese) => {
    showResults({ rival: { ...RIVAL, takings } });
    expect(screen.getByText(say(english, chinese))).toBeVisible();
  });
});

describe('sharing', () => {
  const refusing = (name) => () => Promise.reject(new DOMException('No', name));
  async function shareWith({ share, writeText = vi.fn<() => void>(), name = 'Share', run = RUN }) {
    vi.stubGlobal('navigator', { ...(share && { share }), clipboard: { writeText } });
    LANGUAGES[0].show(<ShareButtons run={run} />);
    await press(name);
    return writeText.mock?.calls.flat();
  }

  test('goes through the share sheet, with a link to the site that the build names', async () => {
    vi.stubEnv('VITE_SITE_URL', 'https://stall.example/game');
    const share = vi.fn<() => void>();
    expect(await shareWith({ share })).toEqual([]);
    expect(share.mock.calls[0][0].text.split('\n')).toEqual([
      'Night Market Defense · Mask Night',
      'Tiger Lord · Mild · Saw dawn',
      'Takings 1,200 · 15 waves · best streak ×8',
      '▂█▄',
      'Same night, your turn. Can you take more?',
      expect.stringMatching(/^https:\/\/stall\.example\/game\/#\/race\/NMR1-[\w-]+$/),
    ]);
  });

  test.each([
    ['there is no sheet', undefined, 1],
    ['the host forbids the sheet', refusing('NotAllowedError'), 1],
    ['the player closes the sheet', refusing('AbortError'), 0],
  ])('falls back on the clipboard, or not, when %s', async (_, share, copies) => {
    const copied = await shareWith({ share });
    expect(copied).toEqual(Array(copies).fill(expect.stringContaining(`${location.origin}/#/race/`)));
    expect(screen.queryAllByText(/Paste it in a chat/)).toHaveLength(copies);
  });

  test('shows the text when it cannot be copied', async () => {
    await shareWith({ writeText: refusing('NotAllowedError') });
    expect(screen.getByRole('textbox').value).toContain('#/race/NMR1-');
  });

  test.each([
    [2000, false],
    [2001, true],
  ])('a replay link of %i characters is copied, and offers the file: %s', async (length, offers) => {
    const replay = 'NMD3-'.padEnd(length - `${location.origin}/#/replay/`.length, 'A');
    const [link] = await shareWith({ name: 'Copy link', run: { ...RUN, replay } });
    expect(link).toHaveLength(length);
    expect(screen.getByRole('status').textContent.includes('Discord')).toBe(offers);
    expect(screen.queryByRole('button', { name: 'Save it as a file' }) !== null).toBe(offers);
  });
});
