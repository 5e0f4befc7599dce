import type { ReactElement } from 'react';
import type { Phrase } from '../../../../kernel/text';
import { Button } from '../../../../ui/Button';
import { MOVES, type Move } from '../../content/combat';
import { SUPPLY_IDS } from '../../content/ids';
import { ITEMS } from '../../content/items';
import { HOUSE } from '../../content/text/house';
import { FIGHT } from '../../content/text/road';
import { hitChance } from '../../rules/blows';
import { sumOf } from '../../rules/numbers';
import { actorOf, fleeChance, moveBy, movesOf, type Action } from '../../rules/turns';
import type { Battle, Inn } from '../../state';
import { keeper } from '../../store';
import { attempt, Pixels } from '../parts';
import { useSay, type Say } from '../text';
import { dropBlows } from './blows';

export type Drawer = 'actions' | 'skills' | 'items';

interface Option {
  icon: string;
  name: Phrase;
  about: string;
  off?: boolean;
  take: () => void;
}

function moveText(say: Say, move: Move): string {
  const traits = (['sweeps', 'sure', 'dazes', 'heals', 'shields'] as const).filter((trait) => move[trait]);
  return [
    say(FIGHT.energy, { count: move.cost }),
    ...(move.times ? [say(FIGHT.times, { times: move.times.toFixed(1) })] : []),
    ...traits.map((trait) => say(FIGHT[trait])),
  ].join(say(HOUSE.comma));
}

function resolve(): void {
  keeper.send({ type: 'autoResolve' });
  dropBlows();
}

interface ActionsProps {
  inn: Inn;
  battle: Battle;
  target: number;
  /** Blows are still being shown. A press only cuts them short. */
  waiting: boolean;
  drawer: Drawer;
  onDrawer: (drawer: Drawer) => void;
}

export function Actions({ inn, battle, target, waiting, drawer, onDrawer }: ActionsProps): ReactElement {
  const say = useSay();
  const actor = actorOf(battle);
  const act = (action: Action) => (): void => {
    if (attempt({ type: 'act', action })) onDrawer('actions');
  };
  const back: Option = { icon: 'icon/door', name: HOUSE.back, about: '', take: () => onDrawer('actions') };
  const drawers: Record<Drawer, Option[]> = {
    actions: [
      {
        icon: 'icon/attack',
        name: FIGHT.attack,
        about: say(FIGHT.attackAbout, { chance: Math.round(hitChance(actor, battle.fighters[target]!)) }),
        take: act({ kind: 'attack', target }),
      },
      {
        icon: 'icon/skill',
        name: FIGHT.skill,
        about: say(FIGHT.energy, { count: actor.energy }),
        take: () => onDrawer('skills'),
      },
      {
        icon: 'icon/defend',
        name: FIGHT.defend,
        about: say(FIGHT.defendAbout),
        take: act({ kind: 'defend' }),
      },
      {
        icon: 'icon/item',
        name: FIGHT.item,
        about: say(FIGHT.itemAbout, { count: sumOf(SUPPLY_IDS, (item) => inn.items[item] ?? 0) }),
        take: () => onDrawer('items'),
      },
      {
        icon: 'icon/flee',
        name: FIGHT.flee,
        about: say(battle.place ? FIGHT.fleeAbout : FIGHT.fleeLoses, {
          chance: Math.round(fleeChance(battle)),
        }),
        take: act({ kind: 'flee' }),
      },
      { icon: 'icon/play', name: FIGHT.auto, about: say(FIGHT.autoAbout), take: resolve },
    ],
    skills: [
      ...movesOf(inn, actor).map((move) => ({
        icon: 'icon/skill',
        name: MOVES[move].name,
        about: moveText(say, moveBy(inn, actor, move)),
        off: MOVES[move].cost > actor.energy,
        take: act({ kind: 'skill', move, target }),
      })),
      back,
    ],
    items: [
      ...SUPPLY_IDS.map((item) => ({
        icon: `item/${item}`,
        name: ITEMS[item].name,
        about: `×${inn.items[item] ?? 0} · ${say(ITEMS[item].about!)}`,
        off: !inn.items[item],
        take: act({ kind: 'item', item }),
      })),
      back,
    ],
  };
  return (
    <div className="inn-moves">
      {drawers[drawer].map(({ icon, name, about, off, take }, place) => (
        // Keyed by place, so that the focus stays where it is as drawers open and close.
        <Button
          key={place}
          look="small"
          first={place === 0}
          aria-disabled={waiting || off}
          onClick={waiting ? dropBlows : take}
        >
          <span>
            <Pixels name={icon} zoom={3} /> {say(name)}
          </span>
          <small>{about}</small>
        </Button>
      ))}
    </div>
  );
}
