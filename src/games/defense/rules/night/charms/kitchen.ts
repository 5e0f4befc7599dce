// The charms that bend what a dish does, and what it costs.
import type { DishId } from '../../../content/ids';
import { storeFood } from '../../booths';
import { needsOf } from '../../synthesis';
import { charm } from '../service/definitions';
import { credit } from '../service/deeds';

const STAND_INS = { en: '{{count}} served something else', zh: '{{count}} 位改吃別道' };

export const echo = charm({
  id: 'echo',
  name: { en: 'Aftertaste', zh: '回味符' },
  about: {
    en: 'A dish also counts as the one before it, and lasts {{longer}}% longer.',
    zh: '每道菜也算是上一道菜，而且多撐 {{longer}}% 的時間。',
  },
  deed: STAND_INS,
  price: 200,
  numbers: { longer: 60 },
  state: () => ({ latest: null as DishId | null, before: null as DishId | null }),
  hooks: (run, { longer }, state) => ({
    standsIn: (dish, order) => dish === state.latest && order === state.before,
    servingFactor: () => 1 + longer / 100,
    served({ table }, shot) {
      if (shot !== table!.order && table!.order === state.before) credit(run, 'echo');
    },
    on: {
      SynthesisTriggered: ({ recipeId }) => {
        if (recipeId !== 'omelette') [state.before, state.latest] = [state.latest, recipeId];
      },
    },
  }),
});

export const houseSpecial = charm({
  id: 'houseSpecial',
  name: { en: 'House Special', zh: '招牌符' },
  about: {
    en: 'The Platter serves any table, for {{percent}}% of the tip.',
    zh: '夜市總匯每一桌都能上，小費算 {{percent}}%。',
  },
  deed: STAND_INS,
  price: 240,
  numbers: { percent: 80 },
  hooks: (run, { percent }) => ({
    standsIn: (dish) => dish === 'platter',
    tipFactor: (_, order, shot) => (shot === 'platter' && order !== shot ? percent / 100 : 1),
    served({ table }, shot) {
      if (shot === 'platter' && table!.order !== shot) credit(run, 'houseSpecial');
    },
  }),
});

export const thrift = charm({
  id: 'thrift',
  name: { en: 'Thrift', zh: '勤儉符' },
  about: { en: 'One dish in {{every}} gives its food back.', zh: '每 {{every}} 道菜就有一道不花食材。' },
  deed: { en: '{{count}} food saved', zh: '省下 {{count}} 份食材' },
  price: 240,
  numbers: { every: 4 },
  state: () => ({ cooked: 0 }),
  hooks: (run, { every }, state) => ({
    cooked(dish) {
      if (dish === 'omelette' || ++state.cooked % every > 0) return;
      for (const { currency, need } of needsOf(run, dish)) {
        if (currency === 'kills') continue;
        for (let left = need; left > 0; left--) storeFood(run, currency, run.player.position);
        credit(run, 'thrift', need);
      }
    },
  }),
});
