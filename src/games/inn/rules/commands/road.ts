import { COMBAT, MOVES } from '../../content/combat';
import type { GoodsId, PlaceId, SupplyId, WorkerId } from '../../content/ids';
import { ITEMS } from '../../content/items';
import { PLACES } from '../../content/places';
import { HEALTH } from '../../content/stations';
import type { Refusal } from '../../content/text/refusals';
import type { Battle, Inn } from '../../state';
import { hasReached } from '../affection';
import { engage, fight, settle } from '../battles';
import { holds } from '../conditions';
import { roll } from '../dice';
import { addItem } from '../effects';
import { book } from '../ledger';
import { buyingPrice, lotsHeld, lotSpace, sellingPrice, takeLots } from '../market';
import { ambushOf, cargoFor, daysUntilWork, endAmbush, offerFor, partyOf, sendAway } from '../missions';
import { entriesOf } from '../numbers';
import { openPage } from '../passages';
import { goOnTo } from '../reading';
import { actorOf, isFoe, movesOf, playOut, takeTurn, type Action } from '../turns';
import { workerOf } from '../workers';
import { isBusy, lacks, rule } from './rule';

const MOST_SUPPLIES = 99;

export function refusalToTravel(inn: Inn, who: WorkerId): Refusal | false {
  const worker = workerOf(inn, who);
  if (!worker) return 'notHired';
  if (worker.away) return 'away';
  return worker.health < HEALTH.bedridden ? 'unfit' : !hasReached(worker, 'acquaintance') && 'stranger';
}

function refusalToAct(inn: Inn, battle: Battle, action: Action): Refusal | false {
  if (action.kind === 'item') return !inn.items[action.item] && 'noneLeft';
  if (action.kind !== 'attack' && action.kind !== 'skill') return false;
  const target = battle.fighters[action.target];
  if (!target || !isFoe(target) || target.life === 0) return 'notNow';
  if (action.kind === 'attack') return false;
  const actor = actorOf(battle);
  return movesOf(inn, actor).includes(action.move)
    ? MOVES[action.move].cost > actor.energy && 'noEnergy'
    : 'notNow';
}

export const ROAD_COMMANDS = {
  dispatch: rule<{ place: PlaceId; party: WorkerId[]; auto: boolean }>({
    refuse(inn, { place, party }) {
      if (!holds(inn, PLACES[place].opens)) return 'unknownPlace';
      if (daysUntilWork(inn, place) > 0 || inn.missions.some((mission) => mission.place === place))
        return 'tooSoon';
      if (party.length === 0 || party.length > COMBAT.party || new Set(party).size < party.length)
        return 'party';
      return party.map((who) => refusalToTravel(inn, who)).find(Boolean);
    },
    run(inn, { place, party, auto }) {
      const cargo = cargoFor(inn, place);
      const terms = offerFor(inn, place, cargo);
      for (const [goods, lots] of entriesOf(cargo)) takeLots(inn, goods, lots);
      partyOf(inn, party).forEach(sendAway);
      const ambush = roll(inn) < terms.risk ? 'ahead' : 'none';
      inn.missions.push({ place, party: [...party], travelled: 0, ambush, heldOut: 0, auto, cargo });
      inn.news.push({ what: 'setOut', place, party, ...terms });
    },
  }),
  meetAmbush: rule<{ place: PlaceId }>({
    refuse: (inn, { place }) =>
      inn.missions.some((each) => each.place === place && each.ambush === 'sprung') ? isBusy(inn) : 'notNow',
    run: (inn, { place }) =>
      engage(
        inn,
        ambushOf(
          inn,
          inn.missions.find((mission) => mission.place === place)!,
        ),
      ),
  }),
  act: rule<{ action: Action }>({
    refuse: (inn, { action }) =>
      inn.battle?.outcome === null ? refusalToAct(inn, inn.battle, action) : 'notNow',
    run(inn, { action }) {
      if (action.kind === 'item') addItem(inn, action.item, -1);
      fight(inn, inn.battle!, (bout) => takeTurn(bout, action));
    },
  }),
  autoResolve: rule<object>({
    refuse: (inn) => inn.battle?.outcome !== null && 'notNow',
    run: (inn) => fight(inn, inn.battle!, playOut),
  }),
  /** In a story, running counts as losing. */
  leaveBattle: rule<object>({
    refuse: (inn) => !inn.battle?.outcome && 'notNow',
    run(inn) {
      const battle = inn.battle!;
      const mission = inn.missions.find(({ place }) => place === battle.place);
      const page = openPage(inn);
      if (mission) endAmbush(inn, mission, battle);
      else inn.news.push({ what: 'affected', effects: settle(inn, battle) });
      inn.battle = null;
      if (!mission && page) goOnTo(inn, page.reading, page.story.battle?.[battle.outcome!]);
    },
  }),
  buySupply: rule<{ item: SupplyId }>({
    refuse: (inn, { item }) =>
      (inn.items[item] ?? 0) >= MOST_SUPPLIES ? 'storeFull' : lacks(inn, ITEMS[item].price!),
    run(inn, { item }) {
      book(inn, 'sundries', -ITEMS[item].price!);
      addItem(inn, item);
      inn.news.push({ what: 'bought' });
    },
  }),
  buyGoods: rule<{ goods: GoodsId }>({
    refuse: (inn, { goods }) =>
      lotsHeld(inn) >= lotSpace(inn) ? 'storeFull' : lacks(inn, buyingPrice(inn, goods)),
    run(inn, { goods }) {
      const price = buyingPrice(inn, goods);
      const holding = inn.goods[goods];
      book(inn, 'goods', -price);
      holding.held++;
      holding.paid += price;
      holding.pressure++;
      inn.news.push({ what: 'bought' });
    },
  }),
  sellGoods: rule<{ goods: GoodsId }>({
    refuse: (inn, { goods }) => inn.goods[goods].held === 0 && 'noneLeft',
    run(inn, { goods }) {
      book(inn, 'sales', sellingPrice(inn, goods));
      takeLots(inn, goods, 1);
      inn.goods[goods].pressure--;
      inn.tally.trades++;
      inn.news.push({ what: 'bought' });
    },
  }),
};
