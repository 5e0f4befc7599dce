import type { Migration } from '../../kernel/migrate';

/** More keys than a version 1 save can have bound, best first. */
const LETTERS = 'REQFTGCVXZBYHNUJMIKOLPWASD';

/** Version 1 to 2: Mask Night's progress, and two more actions on keys that the player has not taken. */
export const addMaskNight: Migration = (save) => {
  const defense = save.defense as { keys?: Record<string, unknown> } | undefined;
  const taken = Object.values(defense?.keys ?? {}).flat();
  const free = Array.from(LETTERS, (letter) => `Key${letter}`).filter((code) => !taken.includes(code));
  const special = free.includes('KeyE') ? 'KeyE' : free[1];
  const reload = free.find((code) => code !== special);
  return {
    ...save,
    defense: {
      ...defense,
      keys: { ...defense?.keys, reload: [reload, null], special: [special, null] },
      night: { choice: { mask: 'prince', difficulty: 1 }, records: {}, dawns: {}, feats: [] },
    },
  };
};
