import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Button, CarefulButton } from '../../../ui/Button';
import { canWin, prospectOf } from '../rules/advice';
import { battleOf } from '../rules/battle';
import { escapeOf } from '../rules/endTurn';
import { cardById, cardOf, PLACES, type Game } from '../rules/game';
import { villageGold } from '../rules/reducer';
import { refusalOf } from '../rules/refusals';
import { entryThreat, threatAfterKill } from '../rules/threats';
import { Icon, pictureUrl } from './pictures';
import { useText } from './text';
import type { Table } from './useTable';

function Choices({ table: { game, attempt } }: { table: Table }): ReactElement[] {
  const t = useText();
  const winnable = canWin(game);
  const offers = {
    village: t('offer.village', { count: villageGold(game) }),
    rest: t('offer.rest', { count: game.rules.restXp }),
    dungeon: t(`offer.${prospectOf(game)}`),
  };
  return PLACES.map((to) => (
    <Button
      key={to}
      className={`choice go-${to}`}
      first={to === (winnable ? 'dungeon' : 'village')}
      onClick={() => attempt({ do: 'go', to })}
    >
      <img src={pictureUrl(`action-${to}`)} alt="" />
      <b>{t(`place.${to}`)}</b>
      <small>{offers[to]}</small>
    </Button>
  ));
}

function FightButtons({
  table: { game, rank = 1, loadout, attempt, suggest },
}: {
  table: Table;
}): ReactElement {
  const t = useText();
  const fight = { do: 'fight', rank, ...loadout } as const;
  const allowed = !refusalOf(game, fight);
  const wins = allowed && battleOf(game, rank, loadout).wins;
  return (
    <>
      <Button className="suggest" first onClick={suggest}>
        {t('fight.suggest')}
      </Button>
      <CarefulButton
        key={game.log.length}
        className="fight"
        look={wins ? 'primary' : 'plain'}
        question={allowed && !wins ? t('fight.sure') : undefined}
        onClick={() => attempt(fight)}
      >
        {t('fight.go')}
      </CarefulButton>
    </>
  );
}

function Prompt({ table }: { table: Table }): ReactElement {
  const t = useText();
  const { phase, now, toDiscard } = table.game;
  if (phase === 'choose') return <Choices table={table} />;
  if (phase === 'dungeon') return <FightButtons table={table} />;
  if (phase === 'village')
    return (
      <>
        <b className="purse" role="status">
          <Icon of="gold" />
          {now.gold}
        </b>
        <p>{t(table.selling ? 'prompt.sell' : 'prompt.village')}</p>
      </>
    );
  if (phase === 'rest') return <p>{t(now.destroyed ? 'prompt.rested' : 'prompt.rest')}</p>;
  return <p className="urgent">{phase === 'discard' && t('prompt.discard', { count: toDiscard })}</p>;
}

export function Forecast({ game, children }: { game: Game; children?: ReactNode }): ReactElement | null {
  const t = useText();
  if (game.phase === 'over') return null;
  const escape = escapeOf(game);
  const mayKill = game.phase !== 'village' && game.phase !== 'rest';
  const killNeeded = mayKill && escape?.ending === 'villageFell';
  const threat = killNeeded ? threatAfterKill(game) : entryThreat(game);
  return (
    <p
      className={clsx(
        'escape',
        escape?.ending || threat ? 'fatal' : !escape && 'safe',
        threat && 'threatened',
      )}
    >
      {escape && <small>{t(mayKill ? 'escape.unless' : 'escape.coming')}</small>}
      {escape
        ? t(`escape.${escape.ending ?? 'cost'}`, {
            name: t(cardOf(game, escape.piece).name),
            damage: escape.damage,
            vp: escape.vp,
          })
        : t('escape.none')}
      {threat && (
        <b>{t(killNeeded ? 'threat.afterKill' : 'threat.entry', { name: t(cardById(game, threat).name) })}</b>
      )}
      {children}
    </p>
  );
}

/** Between the hall and the hand: what can be done now, and what ending the turn will cost. */
export function ActionBand({ table, magnifier }: { table: Table; magnifier?: ReactNode }): ReactElement {
  const t = useText();
  const { game, attempt } = table;
  const place = PLACES.find((each) => each === game.phase);
  return (
    <div className="action-band">
      <div className="prompt">
        <Prompt table={table} />
      </div>
      <Forecast game={game}>{magnifier}</Forecast>
      {place && (
        <CarefulButton
          className="end-turn"
          look={escapeOf(game) || prospectOf(game) !== 'noWin' ? 'plain' : 'primary'}
          // Resting must not begin with the focus on a card, where a press destroys it.
          first={place === 'rest'}
          question={escapeOf(game)?.ending ? t('end.sure') : entryThreat(game) ? t('end.risk') : undefined}
          onClick={() => attempt({ do: 'end' })}
        >
          {t(`end.${place}`)}
        </CarefulButton>
      )}
    </div>
  );
}
