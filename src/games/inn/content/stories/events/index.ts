import type { Story } from '../script';
import { AUTUMN } from './autumn';
import { CAT } from './cat';
import { CHALLENGE } from './challenge';
import { EXAMINATION } from './examination';
import { FIRST_RAIDS } from './firstRaids';
import { GUILD } from './guild';
import { MATCH } from './match';
import { NIGHT_RAIDS } from './nightRaids';
import { OFFICIALS } from './officials';
import { PERFORMERS } from './performers';
import { ROADSIDE } from './roadside';
import { SPRING } from './spring';
import { STRANGERS } from './strangers';
import { SUMMER } from './summer';
import { WARM_MONTHS } from './warmMonths';
import { COLD_MONTHS } from './coldMonths';
import { CALLERS } from './callers';
import { NEIGHBOURS } from './neighbours';
import { WAYFARERS } from './wayfarers';
import { KITCHEN_DOOR } from './kitchenDoor';
import { HEARSAY } from './hearsay';
import { LOST_PROPERTY } from './lostProperty';
import { ODD_TRADES } from './oddTrades';
import { SMALL_MATTERS } from './smallMatters';
import { REGULARS } from './regulars';
import { GOOD_NAME } from './goodName';
import { ODD_ORDERS } from './oddOrders';
import { WINTER } from './winter';
import { YARD_RAIDS } from './yardRaids';

export const EVENTS: Story[] = [
  ...AUTUMN,
  ...CAT,
  ...CHALLENGE,
  ...EXAMINATION,
  ...FIRST_RAIDS,
  ...GUILD,
  ...MATCH,
  ...NIGHT_RAIDS,
  ...OFFICIALS,
  ...PERFORMERS,
  ...ROADSIDE,
  ...SPRING,
  ...STRANGERS,
  ...SUMMER,
  ...WARM_MONTHS,
  ...COLD_MONTHS,
  ...CALLERS,
  ...NEIGHBOURS,
  ...WAYFARERS,
  ...KITCHEN_DOOR,
  ...HEARSAY,
  ...LOST_PROPERTY,
  ...ODD_TRADES,
  ...SMALL_MATTERS,
  ...REGULARS,
  ...GOOD_NAME,
  ...ODD_ORDERS,
  ...WINTER,
  ...YARD_RAIDS,
];
