import { CORE, expect, test } from './game';
import { skipUnread } from './innVisit';
import { button, dialog } from './player';
import { storedSave } from './storage';
import { openHeld, TITLE } from './situations';

async function inputMethodOf(page) {
  const devTools = await page.context().newCDPSession(page);
  return {
    compose: async (spelling) => {
      for (let end = 1; end <= spelling.length; end++) {
        const text = spelling.slice(0, end);
        await devTools.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
      }
    },
    commit: (text) => devTools.send('Input.insertText', { text }),
    key: async (code) => {
      for (const type of ['rawKeyDown', 'keyUp'])
        await devTools.send('Input.dispatchKeyEvent', { type, code, key: code, windowsVirtualKeyCode: 229 });
    },
  };
}

async function openStallName(page, game) {
  await openHeld(game, TITLE);
  await button(page, 'Settings').click();
  const field = dialog(page, 'Settings').getByRole('textbox');
  await field.focus();
  return field;
}

test('a name is composed from a spelling longer than its limit', CORE, async ({ page, game }) => {
  await game.open('?debug&seed=7#/inn');
  await skipUnread(page);
  const field = page.getByLabel('Your name');
  await expect(field).toBeFocused();
  const ime = await inputMethodOf(page);
  await ime.compose('zhu ge kong ming');
  await expect(field).toHaveValue('zhu ge kong ming');
  await ime.commit('諸葛孔明');
  await expect(field).toHaveValue('諸葛孔明');
  await button(page, 'Sign the deed').click();
  await expect(page.getByRole('log')).toContainText('諸葛孔明');
});

test('keys belong to the composition, and so does the one that ended it', async ({ page, game }) => {
  const field = await openStallName(page, game);
  const ime = await inputMethodOf(page);
  const keys = ['ArrowDown', 'ArrowUp', 'Enter', 'Escape'];
  await ime.compose('ㄧㄝˋ');
  for (const code of keys) await ime.key(code);
  await ime.commit('夜');
  // Safari sends the key after the composition has ended.
  for (const code of keys) await ime.key(code);
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('夜');
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Settings')).toBeHidden();
});

test('only finished text is saved, within the limit and in whole characters', async ({ page, game }) => {
  const field = await openStallName(page, game);
  const saved = async () => (await storedSave(page)).settings.stallName;
  const start = '夜'.repeat(18);
  await field.fill(start);
  // As in a browser that does not hold composed text to the limit.
  await field.evaluate((input) => input.removeAttribute('maxlength'));
  const ime = await inputMethodOf(page);
  await ime.compose('shi mian');
  await expect(field).toHaveValue(`${start}shi mian`);
  await expect.poll(saved).toBe(start);
  await ime.commit('市🍜');
  await expect(field).toHaveValue(`${start}市`);
  await expect.poll(saved).toBe(`${start}市`);
});
