import { clamp } from '../../../kernel/numbers';
import { WORKER_IDS, type StationId } from '../content/ids';
import { spotId, type SpotId } from '../content/spots';
import { BREAKS, FATIGUE, HEALTH, MOOD, STATIONS, YIELDS } from '../content/stations';
import { HOUR, HOURS } from '../content/time';
import type { Inn, Worker } from '../state';
import { dayOf, hourOf } from './calendar';
import { learnFromHour } from './growth';
import { isDining, isWaiting } from './guests';
import { attendTo, beginErrand, chargeOf, finish, nextGuestFor, spotOf, stateIn } from './jobs';
import type { Draft } from './news';
import { clampPercent } from './numbers';
import { isWalking, sendTo } from './paths';
import { perkOf } from './perks';
import { attributeOf, efficiencyOf } from './workers';

const ROUND_MINUTES = 40;
const anyDiners = (inn: Inn): boolean => inn.guests.some(isDining);

/** Whether a station has work of its own, apart from jobs for single guests. */
const HAS_WORK: Record<StationId, (inn: Inn) => boolean> = {
  lobby: () => false,
  stove: () => false,
  buying: (inn) => hourOf(inn) < HOURS.market,
  management: (inn) => inn.guests.some(({ phase }) => phase === 'paying'),
  prep: (inn) => inn.guests.some(({ phase }) => phase === 'waiting'),
  security: (inn) => inn.guests.some(({ phase }) => phase === 'queuing' || phase === 'paying'),
  stage: (inn) => inn.guests.some(isWaiting),
  cleaning: (inn) => inn.cleanliness < 97,
  repairs: (inn) => inn.repair < 99,
  garden: (inn) => inn.plots.some(({ crop }) => crop),
  training: () => true,
};

function doStationWork(inn: Inn, worker: Worker, station: StationId): void {
  if (station !== 'cleaning' && station !== 'repairs' && station !== 'garden') return;
  const effort = efficiencyOf(worker, station) / 100 / HOUR;
  if (station === 'cleaning') inn.cleanliness = clampPercent(inn.cleanliness + YIELDS.cleanHourly * effort);
  if (station === 'repairs') inn.repair = clampPercent(inn.repair + YIELDS.repairHourly * effort);
  if (station === 'garden')
    for (const plot of inn.plots)
      if (plot.crop) plot.grown = Math.min(100, plot.grown + YIELDS.gardenHourly * effort);
}

function postOf(inn: Inn, { place }: Worker, station: StationId): SpotId {
  const roams = station === 'cleaning' || station === 'repairs';
  return spotId(station, roams ? Math.floor(inn.minute / ROUND_MINUTES) : place);
}

/** The last diners are served even after closing time. */
function isOnShift(inn: Inn, station: StationId): boolean {
  const hour = hourOf(inn);
  return hour >= inn.hours.open && (hour < (STATIONS[station].until ?? inn.hours.close) || anyDiners(inn));
}

function wantsBreak(inn: Inn, worker: Worker): boolean {
  const { fatigue, station, onBreak } = worker;
  if (!station || !isOnShift(inn, station) || worker.health < HEALTH.bedridden || fatigue >= FATIGUE.spent)
    return true;
  if (worker.pushOn) return onBreak && fatigue >= FATIGUE.spent - FATIGUE.restHour;
  if (fatigue >= (onBreak ? BREAKS.recalled : BREAKS.forced)) return true;
  if (fatigue <= (onBreak ? BREAKS.rested : BREAKS.whenQuiet)) return false;
  const servesGuests =
    STATIONS[station].incomeBonus !== undefined || station === 'stage' || station === 'prep';
  return servesGuests ? !inn.guests.some(isWaiting) && !nextGuestFor(inn, worker) : true;
}

/** A strong body recovers sooner. */
function recover(worker: Worker, hourly: number): void {
  if (worker.fatigue === 0) return;
  const vigour = 1 + Math.max(0, attributeOf(worker, 'physique') - 50) / 200;
  worker.fatigue = clampPercent(worker.fatigue - (hourly * vigour) / HOUR);
}

function toil(inn: Draft, worker: Worker): void {
  worker.fatigue = clampPercent(worker.fatigue + FATIGUE.workHour / HOUR);
  if (worker.fatigue >= FATIGUE.weary) {
    worker.mood = clampPercent(worker.mood + MOOD.wearyHour / HOUR);
    worker.health = clampPercent(worker.health + HEALTH.wearyHour / HOUR);
  }
  if (++worker.worked < HOUR) return;
  worker.worked = 0;
  if (worker.station) learnFromHour(inn, worker, worker.station);
}

/** Sets off if need be. Returns whether they are there, and so in that state. */
function beAt(inn: Inn, worker: Worker, spot: SpotId, state: Worker['state']): boolean {
  sendTo(inn, worker, spot);
  const there = !isWalking(inn, worker);
  worker.state = there ? state : 'walking';
  return there;
}

/** Returns whether the job took this minute. One that takes no time leads straight on to the next. */
function doJob(inn: Draft, worker: Worker): boolean {
  while (worker.job) {
    const { job } = worker;
    const spot = worker.fatigue < FATIGUE.spent || job.guest === null ? spotOf(inn, worker, job) : null;
    if (spot && (!beAt(inn, worker, spot, stateIn(job)) || job.left-- > 0)) return true;
    worker.job = null;
    if (spot) finish(inn, worker, job);
  }
  return false;
}

function takeBreak(inn: Inn, worker: Worker): void {
  const bathIsFree =
    inn.levels.yard >= 2 &&
    worker.fatigue >= FATIGUE.bath &&
    worker.bathedOn !== dayOf(inn) &&
    !inn.staff.some(({ job }) => job?.kind === 'bath');
  if (bathIsFree) {
    worker.bathedOn = dayOf(inn);
    beginErrand(worker, 'bath');
  } else if (beAt(inn, worker, spotId('rest', WORKER_IDS.indexOf(worker.id)), 'resting')) {
    recover(worker, FATIGUE.restHour);
  }
}

function passMinute(inn: Draft, worker: Worker): void {
  if (worker.away) {
    if (!isWalking(inn, worker)) beAt(inn, worker, spotId('entrance'), 'mission');
    return;
  }
  if (isWalking(inn, worker) || doJob(inn, worker)) {
    if (worker.job && !worker.onBreak) toil(inn, worker);
    return;
  }
  if (hourOf(inn) < HOURS.morning) {
    if (worker.state === 'sleeping') return recover(worker, FATIGUE.sleepHour);
    worker.onBreak = false;
    if (beAt(inn, worker, spotId('mat', WORKER_IDS.indexOf(worker.id)), 'sleeping'))
      recover(worker, FATIGUE.sleepHour);
    return;
  }
  // The player's word comes before a break, and before their station's own work.
  attendTo(inn, worker, chargeOf(inn, worker));
  worker.onBreak &&= !worker.job;
  if (doJob(inn, worker)) return toil(inn, worker);

  const { station } = worker;
  worker.onBreak = wantsBreak(inn, worker);
  if (worker.onBreak || !station) return takeBreak(inn, worker);

  if (station === 'buying' && hourOf(inn) === HOURS.market) beginErrand(worker, 'market');
  else attendTo(inn, worker, nextGuestFor(inn, worker));
  if (doJob(inn, worker)) return toil(inn, worker);

  const busy = HAS_WORK[station](inn);
  if (beAt(inn, worker, postOf(inn, worker, station), busy ? 'working' : 'idle') && busy) {
    doStationWork(inn, worker, station);
    toil(inn, worker);
  }
}

export function workShifts(inn: Draft): void {
  for (const worker of inn.staff) passMinute(inn, worker);
}

export function wakeStaff(inn: Inn): void {
  const shortHours = HOURS.accounts - HOURS.morning - (inn.hours.close - inn.hours.open);
  const usual =
    MOOD.usual +
    MOOD.eachYardLevel * inn.levels.yard +
    MOOD.eachShortHour * shortHours +
    perkOf(inn, 'mood') +
    (inn.owed > 0 ? MOOD.owed : 0);
  const care =
    HEALTH.nightly +
    perkOf(inn, 'healing') +
    HEALTH.eachMedicineLevel * Math.max(...inn.staff.map(({ skills }) => skills.medicine.level));
  for (const worker of inn.staff) {
    worker.mood = clampPercent(worker.mood + clamp(usual - worker.mood, -MOOD.dailyDrift, MOOD.dailyDrift));
    worker.health = clampPercent(worker.health + care);
  }
}
