/** Why affection changes. */
export const CAUSES = [
  'talk',
  'story',
  'gift',
  'granted',
  'refused',
  'ignored',
  'likedWork',
  'hatedWork',
  'neglect',
] as const;
export type Cause = (typeof CAUSES)[number];
