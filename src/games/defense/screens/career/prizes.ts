import type { Prize } from '../../rules/night/unlocks';
import type { Text } from '../text';

export function prizePicture({ kind, id }: Prize): string {
  return { mask: `face-${id}`, upgrade: `upgrade-${id}`, cart: `cart-${id}-1`, charm: `charm-${id}` }[kind];
}

export function prizeName({ kind, id }: Prize, t: Text): string {
  return t(`${kind}.${id}.name` as Parameters<Text>[0]);
}

export function prizeNames(prizes: readonly Prize[], t: Text): string {
  return prizes.map((prize) => prizeName(prize, t)).join(t('list.separator'));
}
