import type { ReactElement } from 'react';
import { Figure, type Box, type Drawing } from '../../../../artkit/ink';
import { MonsterBack, PlayerBack } from './backs';
import { Defeat, Victory } from './endings';
import { ACTIONS, ICONS } from './icons';
import { Stone } from './Stone';
import { Table } from './Table';

function picture(name: string, box: Box, art: ReactElement): Drawing {
  return { name, box, art, use: 'picture' };
}

function centred(width: number, height = width): Box {
  return [-width / 2, -height / 2, width, height];
}

export const drawings: Drawing[] = [
  picture('table', [0, 0, 1920, 1080], <Table />),
  picture('back', centred(220, 310), <PlayerBack />),
  picture('back-monster', centred(220, 310), <MonsterBack />),
  picture('victory', centred(720, 300), <Victory />),
  picture('defeat', centred(720, 300), <Defeat />),
  picture('stone', centred(200), <Stone />),
  ...Object.entries(ICONS).map(([name, shapes]) =>
    picture(`icon-${name}`, centred(96), <Figure ink={4.5}>{shapes}</Figure>),
  ),
  ...Object.entries(ACTIONS).map(([name, art]) => picture(`action-${name}`, centred(160), art)),
];
