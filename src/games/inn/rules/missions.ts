import { clamp } from '../../../kernel/numbers';
import { MOST_SPARE_GEAR } from '../content/gear';
import type { PlaceId } from '../content/ids';
import { PLACES, ROAD } from '../content/places';
import type { Effects } from '../content/stories/script';
import { DAY } from '../content/time';
import type { Battle, Inn, Mission, Worker } from '../state';
import type { EntryOf } from '../state/chronicle';
import { isEmployee, requestOf } from './affection';
import { fight, lineUp, playWhole, settle } from './battles';
import { dayOf } from './calendar';
import { pickWeighted } from './dice';
import { applyEffects } from './effects';
import { gainExp } from './growth';
import { book } from './ledger';
import { priceAbroad } from './market';
import type { Draft } from './news';
import { entriesOf, sumOf } from './numbers';
import { boostOf, perkOf } from './perks';
import { freeSlots } from './stock';
import { offerStories } from './triggers';

export const STEP_MINUTES = 10;

const payFor = (inn: Inn, place: PlaceId): number =>
  Math.round(PLACES[place].pay * boostOf(inn, 'missionPay'));
export const partyOf = (inn: Inn, party: Mission['party']): Worker[] =>
  inn.staff.filter(({ id }) => party.includes(id));
export const daysUntilWork = (inn: Inn, place: PlaceId): number =>
  Math.max(0, (inn.visited[place] ?? -Infinity) + ROAD.restDays - dayOf(inn));

export function riskOf(inn: Inn, place: PlaceId): number {
  const foul = inn.weather === 'rain' || inn.weather === 'snow';
  return clamp(PLACES[place].risk * (foul ? ROAD.foulWeather : 1) * boostOf(inn, 'ambush'), 0, 1);
}

export const cartSpace = (inn: Inn): number => ROAD.cargo + perkOf(inn, 'cargo');

/** As much as the cart holds of what the place wants, dearest first. */
export function cargoFor(inn: Inn, place: PlaceId): Mission['cargo'] {
  let room = cartSpace(inn);
  const cargo: Mission['cargo'] = {};
  for (const goods of PLACES[place].wants ?? []) {
    const lots = Math.min(room, inn.goods[goods].held);
    if (lots > 0) cargo[goods] = lots;
    room -= lots;
  }
  return cargo;
}

const worthAbroad = (inn: Inn, cargo: Mission['cargo']): number =>
  sumOf(entriesOf(cargo), ([goods, lots]) => lots * priceAbroad(inn, goods));

export const lotsIn = (cargo: Mission['cargo']): number => sumOf(Object.values(cargo), (lots) => lots);

type Terms = Pick<EntryOf<'setOut'>, 'pay' | 'worth' | 'risk'>;

/** What a party that left now would be promised. */
export function offerFor(inn: Inn, place: PlaceId, cargo = cargoFor(inn, place)): Terms {
  return { pay: payFor(inn, place), worth: worthAbroad(inn, cargo), risk: riskOf(inn, place) };
}

/** What a party was promised as it left. One that left before the chronicle was begun goes by today's offer. */
export function termsOf(inn: Inn, { place, cargo }: Mission): Terms {
  const agreed = inn.chronicle.findLast(
    (entry): entry is EntryOf<'setOut'> => entry.what === 'setOut' && entry.place === place,
  );
  return agreed ?? offerFor(inn, place, cargo);
}

export function sendAway(worker: Worker): void {
  Object.assign(worker, { away: true, job: null, onBreak: false });
}

/** As much of a find as there is room for, so that no more is told of than arrives. */
function takenIn(inn: Inn, { food = {}, gear, ...rest }: Effects): Effects {
  let room = freeSlots(inn);
  const kept: Effects['food'] = {};
  for (const [id, baskets] of entriesOf(food)) {
    kept[id] = clamp(room, 0, baskets);
    room -= kept[id];
  }
  return { ...rest, food: kept, ...(gear && inn.spareGear.length < MOST_SPARE_GEAR && { gear }) };
}

/** Returns the pay and the find. */
function succeed(inn: Draft, { place, party, cargo }: Mission, { pay, worth }: Terms): Effects {
  const { finds = [], days } = PLACES[place];
  const find = pickWeighted(inn, finds, () => 1) ?? {};
  const gains = { ...takenIn(inn, find), gold: (find.gold ?? 0) + pay };
  applyEffects(inn, gains, 'missions');
  book(inn, 'sales', worth);
  inn.tally.trades += lotsIn(cargo);
  inn.tally.missions++;
  inn.visited[place] = dayOf(inn);
  for (const worker of partyOf(inn, party)) {
    gainExp(inn, worker, ROAD.expADay * days);
    const task = isEmployee(worker) && requestOf(worker)?.task;
    if (worker.request && task && 'quest' in task && task.quest === place) worker.request.travelled = true;
  }
  return gains;
}

/** A party that is beaten or runs comes home unpaid, and without its cargo. */
function comeHome(inn: Draft, mission: Mission): void {
  const { place, party, cargo, ambush } = mission;
  const outcome = ambush === 'lost' || ambush === 'fled' ? ambush : 'done';
  const terms = termsOf(inn, mission);
  inn.missions = inn.missions.filter((other) => other !== mission);
  for (const worker of partyOf(inn, party))
    Object.assign(worker, { away: false, fatigue: ROAD.fatigue, seenOn: dayOf(inn) });
  const gains = outcome === 'done' ? succeed(inn, mission, terms) : {};
  inn.news.push({ what: 'returned', place, party, outcome, lots: lotsIn(cargo), worth: terms.worth, gains });
  offerStories(inn);
}

export function ambushOf(inn: Inn, { place, party }: Mission): Battle {
  return lineUp(inn, place, partyOf(inn, party), PLACES[place].foes);
}

export function endAmbush(inn: Draft, mission: Mission, battle: Battle): void {
  const outcome = (mission.ambush = battle.outcome!);
  inn.news.push({ what: 'fought', place: mission.place, outcome, gains: settle(inn, battle) });
}

function fightAlone(inn: Draft, mission: Mission): void {
  const battle = ambushOf(inn, mission);
  fight(inn, battle, playWhole);
  endAmbush(inn, mission, battle);
}

function spring(inn: Draft, mission: Mission): void {
  if (mission.auto) return fightAlone(inn, mission);
  mission.ambush = 'sprung';
  inn.news.push({ what: 'ambushed', place: mission.place });
}

/** The wait has an end, or a player who is away would come back to an inn without its cook. */
function holdOut(inn: Draft, mission: Mission): void {
  if (inn.battle?.place === mission.place) return;
  mission.heldOut += STEP_MINUTES;
  if (mission.heldOut >= ROAD.holdsOutDays * DAY) fightAlone(inn, mission);
}

export function advanceMissions(inn: Draft): void {
  for (const mission of inn.missions) {
    if (mission.ambush === 'sprung') {
      holdOut(inn, mission);
      continue;
    }
    const length = PLACES[mission.place].days * DAY;
    mission.travelled += STEP_MINUTES;
    if (mission.ambush === 'ahead' && mission.travelled >= length / 2) spring(inn, mission);
    else if (mission.travelled >= length) comeHome(inn, mission);
  }
}
