import { createElement } from 'react';
import type { Drawing } from '../../artkit/ink';
import { CardTable } from './CardTable';
import { FoodCart } from './FoodCart';
import { InnFront } from './InnFront';
import { MaskRack } from './MaskRack';
import { PlantStand } from './PlantStand';
import { StreetFront } from './StreetFront';

/** The title screen's foreground. `doors.css` places the doors, and scales each by its box. */
export const drawings: Drawing[] = [
  {
    name: 'street-front',
    box: [0, 640, 1920, 350],
    use: 'picture',
    density: 0.8,
    art: createElement(StreetFront),
  },
  { name: 'door-defense', box: [640, 610, 640, 380], use: 'picture', art: createElement(FoodCart) },
  { name: 'door-inn', box: [0, 680, 320, 310], use: 'picture', art: createElement(InnFront) },
  {
    name: 'door-masks',
    box: [640, 610, 640, 380],
    use: 'picture',
    density: 0.9,
    art: createElement(MaskRack),
  },
  {
    name: 'door-sprout',
    box: [1280, 680, 310, 310],
    use: 'picture',
    density: 0.9,
    art: createElement(PlantStand),
  },
  {
    name: 'door-cards',
    box: [1590, 680, 330, 310],
    use: 'picture',
    density: 0.9,
    art: createElement(CardTable),
  },
];
