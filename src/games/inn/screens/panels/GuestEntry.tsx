import type { ReactElement, ReactNode } from 'react';
import { DISHES } from '../../content/dishes';
import { GUESTS } from '../../content/guests';
import { CHARGES, TODAY } from '../../content/text/panels';
import { keptAs } from '../../rules/charges';
import { patienceOf } from '../../rules/rating';
import { guestLookOf } from '../../scene/figures';
import type { Guest, Inn } from '../../state';
import { Bar, Entry, Pixels } from '../parts';
import { nameOf, useSay } from '../text';

interface GuestProps {
  inn: Inn;
  guest: Guest;
  actions?: ReactNode;
}

/** A guest who is waiting: for what, how patiently, and in whose charge. */
export function GuestEntry({ inn, guest, actions }: GuestProps): ReactElement {
  const say = useSay();
  const { kind, dish, phase } = guest;
  const used = guest.waited / patienceOf(inn, guest);
  const order = dish && DISHES[dish].name;
  const wish = order
    ? phase === 'ready'
      ? TODAY.ready
      : order
    : phase === 'queuing'
      ? TODAY.queuing
      : TODAY.choosing;
  const named = (['server', 'cook'] as const).flatMap((as) => {
    const worker = keptAs(inn, guest, as);
    return worker
      ? say(as === 'cook' ? CHARGES.cooks : CHARGES.serves, { who: nameOf(say, inn, worker.id) })
      : [];
  });
  return (
    <Entry
      picture={<Pixels name={`${guestLookOf(guest)}/idle/0`} crop={[4, 0, 24, 26]} />}
      name={say(GUESTS[kind].name)}
      aside={say(wish, { dish: order ?? '' })}
      actions={actions}
    >
      <Bar
        label={say(TODAY.patience)}
        value={100 - 50 * used}
        tone={used > 1.5 ? 'bad' : used > 1 ? 'warm' : 'good'}
      />
      {named.length > 0 && <small>{named.join(' · ')}</small>}
    </Entry>
  );
}
