import { extended } from './extended';

/** Version 6 to 7, for the inn's section: a running inn starts its chronicle empty. */
export function growInn(section: unknown): unknown {
  return extended(section, ({ inn }) => ({ inn: extended(inn, () => ({ chronicle: [] })) }));
}
