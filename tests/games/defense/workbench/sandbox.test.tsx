// @vitest-environment happy-dom
import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { loop } from '../../../../src/games/defense/play/loop';
import { liveRun } from '../../../../src/games/defense/play/runs';
import { IDLE, pickCommand } from '../../../../src/games/defense/rules/command';
import { CLASSIC, MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { createScenario } from '../../../../src/games/defense/rules/scenario';
import { step } from '../../../../src/games/defense/rules/step';
import { OwnedCards } from '../../../../src/games/defense/screens/menus/OwnedCards';
import { RunScreen } from '../../../../src/games/defense/screens/RunScreen';
import { TweakedRules } from '../../../../src/games/defense/screens/tweakedRules';
import { tweaked } from '../../../../src/games/defense/workbench/tweaked';
import { chooseMode, tweakField } from '../../../../src/games/defense/workbench/tweaks';
import Workbench from '../../../../src/games/defense/workbench/Workbench';
import { show } from '../screens/show';
import { field, openBench, press, type, typeKeyByKey } from './bench';

// The gallery is the first page, and slow to draw.
vi.mock('../../../../src/games/defense/workbench/Gallery', () => ({ Gallery: () => null }));

/** Ends the wave with one ghost that falls to the first shot. */
function clearWave() {
  const { rules, wave, service } = loop.run;
  const run = createScenario(rules, 1, {
    wave,
    setup: { tips: service.tips, charms: service.charms },
    enemies: [{ kind: 'ghost', x: 1300, y: 520, hp: 0.1 }],
    player: { y: 520 },
  });
  while (run.phase === 'playing') step(run, { ...IDLE, fire: true });
  act(() => loop.start(run, loop.driver));
}

it('shows tweaked words and numbers in the picker and at the counter, and charges the tweaked price', () => {
  chooseMode('night');
  for (const { id } of [...MASK_NIGHT.upgrades, ...MASK_NIGHT.charms]) {
    tweakField(id, 'name.en', `New ${id}`);
    tweakField(id, 'blurb.en', `About ${id}.`);
  }
  for (const { id } of MASK_NIGHT.charms) tweakField(id, 'price', 7);
  tweakField('thrift', 'blurb.en', 'Free: 1 in {{every}}.');
  tweakField('thrift', 'numbers.every', 2);
  openBench('Sandbox');
  type('Wave', '6');
  type('Tips', '100');
  fireEvent.click(screen.getByText('New thrift', { selector: '.sandbox-form button' }));
  press('Jump in');
  clearWave();
  const dialog = () => document.querySelector('dialog[open]');
  for (const id of loop.run.offers) expect(dialog()).toHaveTextContent(`New ${id}About ${id}.`);
  for (const { name } of MASK_NIGHT.upgrades) expect(dialog()).not.toHaveTextContent(name.en);

  act(() => loop.apply(pickCommand(0)));
  press('Charms 1/4');
  const ware = document.querySelector('.charm-card');
  expect(ware).toHaveTextContent(/^New (\w+)About \1\.7$/);
  fireEvent.click(ware);
  expect(document.querySelector('.counter-purse b')).toHaveTextContent(String(loop.run.service.tips - 7));
  fireEvent.click(screen.getByText('New thrift', { selector: '.charm-slot b' }));
  expect(dialog()).toHaveTextContent('Free: 1 in 2.');
});

it('lists a finished run’s cards as they were tweaked', () => {
  const rules = tweaked(CLASSIC, { chili: { 'name.en': 'Hot', 'effects.tofuDamage': 5 } });
  show(
    <TweakedRules value={rules}>
      <OwnedCards rules={CLASSIC} stacks={{ chili: 1 }} />
    </TweakedRules>,
  );
  expect(screen.getByRole('listitem')).toHaveTextContent(/Hot ×1.*2 → 7/);
});

it('pays the tips that a tweaked card promises', () => {
  const earned = (percent) => {
    const run = createScenario(tweaked(MASK_NIGHT, { chili: { 'effects.tofuTips': percent } }), 1, {
      upgrades: { chili: 1 },
      stock: { tofu: 6 },
      player: { y: 520 },
      enemies: [{ kind: 'diner', x: 1300, y: 520, order: 'stinkyTofu' }],
    });
    step(run, { ...IDLE, dish: 'stinkyTofu' });
    while (run.phase === 'playing') step(run, { ...IDLE, fire: true });
    return run.service.earned;
  };
  expect(earned(0)).toBeGreaterThan(0);
  expect(earned(900) / earned(0)).toBeCloseTo(10, 0);
});

it('starts with no refused number, and with no more stacks than a card now allows', () => {
  openBench('Sandbox');
  typeKeyByKey('Extra Spicy', '150');
  type('Big Eater', '3');
  press('Tweak', 'Big Eater');
  type(/Most stacks/, '2');
  press('Sandbox');
  expect(field('Big Eater')).toHaveValue('2');
  press('Jump in');
  expect(loop.run.stacks).toMatchObject({ chili: 0, bigEater: 2 });
});

it.each([
  ['its pages', ['Sandbox']],
  ['a sandbox run', ['Sandbox', 'Jump in']],
])('hands over from %s to a real run, under the released rules', (_, buttons) => {
  tweakField('chili', 'effects.tofuDamage', 9);
  const { rerender } = render(<Workbench />);
  press(...buttons);
  rerender(<RunScreen mode="classic" onSettings={() => {}} />);
  expect(liveRun().ranked).toBe(true);
  expect(loop.run.rules).toBe(CLASSIC);
  expect(loop.run.wave).toBe(1);
});
