import type { Story } from '../script';
import { BURGLAR } from './burglar';
import { ENDING_ASHES } from './endingAshes';
import { ENDING_BOWL } from './endingBowl';
import { ENDING_CENSOR } from './endingCensor';
import { ENDING_DEBTS } from './endingDebts';
import { FALSE_FLOOR } from './falseFloor';
import { FIRE_NIGHT } from './fireNight';
import { FIRE_NIGHT_GATE } from './fireNightGate';
import { LONGEST_TAB } from './longestTab';
import { OPENING } from './opening';
import { PAWN_TICKET } from './pawnTicket';
import { PAWN_TICKET_ROAD } from './pawnTicketRoad';
import { QUIET_GUEST } from './quietGuest';
import { RIVERVIEW } from './riverview';
import { THREE_DAYS } from './threeDays';
import { VINEGAR } from './vinegar';
import { WARRANT } from './warrant';
import { WARRANT_YARD } from './warrantYard';

export const MAIN_LINE: Story[] = [
  ...OPENING,
  ...LONGEST_TAB,
  ...RIVERVIEW,
  ...QUIET_GUEST,
  ...PAWN_TICKET,
  ...PAWN_TICKET_ROAD,
  ...FALSE_FLOOR,
  ...BURGLAR,
  ...WARRANT,
  ...WARRANT_YARD,
  ...VINEGAR,
  ...FIRE_NIGHT,
  ...FIRE_NIGHT_GATE,
  ...THREE_DAYS,
  ...ENDING_ASHES,
  ...ENDING_DEBTS,
  ...ENDING_CENSOR,
  ...ENDING_BOWL,
];
