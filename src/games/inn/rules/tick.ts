import { WEAR } from '../content/facilities';
import { WEATHERS } from '../content/ids';
import { DAY, HOUR, HOURS, WEATHER_ODDS } from '../content/time';
import { closeBooks, rewardGoals } from './accounts';
import { tendFriendships } from './affection';
import { holdBanquet, offerBanquet } from './banquets';
import { dayOf, seasonOn } from './calendar';
import { record } from './chronicle';
import { pickWeighted } from './dice';
import { awardFeats } from './feats';
import { growCrops } from './garden';
import { moveGuests } from './guests';
import { advanceStudies } from './learning';
import { settleMarket } from './market';
import { advanceResearch } from './menu';
import { advanceMissions, STEP_MINUTES } from './missions';
import type { Draft } from './news';
import { clampPercent } from './numbers';
import { finishProject, lapseBoons } from './perks';
import { wakeStaff, workShifts } from './shifts';
import { throwOutRotten } from './stock';
import { fillStandingOrders, relieve } from './supplies';
import { bringGuests } from './traffic';
import { drawEvent, offerStories } from './triggers';

function beginDay(inn: Draft): void {
  inn.weather = pickWeighted(inn, WEATHERS, (weather) => WEATHER_ODDS[seasonOn(dayOf(inn))][weather])!;
  inn.cleanliness = clampPercent(inn.cleanliness + WEAR.nightlySweep);
  wakeStaff(inn);
  advanceResearch(inn);
  offerBanquet(inn);
  lapseBoons(inn);
  finishProject(inn);
  advanceStudies(inn);
  settleMarket(inn);
  tendFriendships(inn);
  drawEvent(inn);
  offerStories(inn);
  // The store is cleared and the garden picked before anything is bought.
  throwOutRotten(inn);
  growCrops(inn);
  fillStandingOrders(inn);
  relieve(inn);
  inn.news.push({ what: 'morning' });
}

/** One game minute. Every longer stretch is made of these, so it cannot matter how time is cut up. */
export function tick(inn: Draft): void {
  const heard = inn.news.length;
  const time = ++inn.minute % DAY;
  if (time === HOURS.morning * HOUR) beginDay(inn);
  bringGuests(inn);
  holdBanquet(inn);
  // Staff go before guests, so that a guest who is given a seat sets off with the waiter.
  workShifts(inn);
  moveGuests(inn);
  if (time === HOURS.accounts * HOUR) closeBooks(inn);
  if (time % STEP_MINUTES === 0) {
    advanceMissions(inn);
    rewardGoals(inn);
  }
  if (time === HOURS.accounts * HOUR) awardFeats(inn);
  record(inn, heard);
}
