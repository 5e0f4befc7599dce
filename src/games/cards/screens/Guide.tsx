import type { ReactElement, ReactNode } from 'react';
import { useTouchLayout } from '../../../platform/viewport';
import { Button } from '../../../ui/Button';
import { canWin } from '../rules/advice';
import { battleOf } from '../rules/battle';
import { escapeOf } from '../rules/endTurn';
import type { Entry, Game } from '../rules/game';
import { villageGold } from '../rules/reducer';
import { canPromote } from '../rules/refusals';
import { entryThreat } from '../rules/threats';
import { learn } from '../store';
import { useText } from './text';
import type { Table } from './useTable';

const did = ({ log }: Game, what: Entry['what']): boolean => log.some((entry) => entry.what === what);

/** The guide never sends the player to a turn that could lose the game. */
const maySpareTurn = (game: Game): boolean =>
  game.phase === 'choose' && !escapeOf(game)?.ending && !entryThreat(game);

/** In order: the first that is due, and neither dismissed nor done, is shown. */
const LESSONS = {
  goal: ({ game }) => game.log.length === 1,
  carrier: ({ game }) => game.hall.includes(game.carrier),
  enter: ({ game }) => game.phase === 'choose' && canWin(game) && !did(game, 'slew'),
  sum: ({ game, rank, loadout }) =>
    rank !== undefined && battleOf(game, rank, loadout).wins && !did(game, 'slew'),
  slots: ({ game }) => game.phase === 'dungeon' && canWin(game) && !did(game, 'slew'),
  leave: ({ game }) => game.now.kills > 0 && game.now.kills === game.trophies.length,
  visit: ({ game }) => maySpareTurn(game) && villageGold(game) >= 4 && !did(game, 'village'),
  buy: ({ game }) => game.phase === 'village' && game.now.gold >= 4 && !did(game, 'bought'),
  level: ({ game }) =>
    game.phase === 'village' && !did(game, 'levelled') && game.hand.some((piece) => canPromote(game, piece)),
  rest: ({ game }) => maySpareTurn(game) && !canWin(game) && villageGold(game) < 4 && !did(game, 'rest'),
} satisfies Record<string, (table: Table) => boolean>;
export type Lesson = keyof typeof LESSONS;

export function lessonFor(table: Table, dismissed: readonly string[] | null): Lesson | undefined {
  if (!dismissed || table.game.phase === 'over') return undefined;
  return (Object.keys(LESSONS) as Lesson[]).find(
    (lesson) => !dismissed.includes(lesson) && LESSONS[lesson](table),
  );
}

interface LessonProps {
  game: Game;
  lesson: Lesson;
}

export function LessonText({ game, lesson }: LessonProps): ReactElement {
  const t = useText();
  const touch = useTouchLayout();
  const namesTheMouse = lesson === 'slots' || lesson === 'buy' || lesson === 'level';
  const { amongLast: last, extraHp: hp } = game.rules.stone;
  return (
    <p role="status">
      {t(touch && namesTheMouse ? `lesson.${lesson}.touch` : `lesson.${lesson}`, { last, hp })}
    </p>
  );
}

export function Guide({ game, lesson, magnifier }: LessonProps & { magnifier?: ReactNode }): ReactElement {
  const t = useText();
  return (
    <div key={lesson} className="guide">
      <LessonText game={game} lesson={lesson} />
      {magnifier}
      <Button look="small" onClick={() => learn(lesson)}>
        {t('guide.next')}
      </Button>
    </div>
  );
}
