import { HEROES, REGULAR } from './heroes';
import { ATTACK_ITEMS, BASIC_ITEMS, VILLAGE_ITEMS } from './items';
import { MONSTERS } from './monsters';
import type { Card } from './record';

const RECORDS = [REGULAR, ...BASIC_ITEMS, ...HEROES, ...ATTACK_ITEMS, ...VILLAGE_ITEMS, ...MONSTERS];

export type CardId = (typeof RECORDS)[number]['id'];
export type GameCard = Card<CardId>;

export const ALL_CARDS: readonly GameCard[] = RECORDS;
export const CARDS = Object.fromEntries(ALL_CARDS.map((card) => [card.id, card])) as Record<CardId, GameCard>;
