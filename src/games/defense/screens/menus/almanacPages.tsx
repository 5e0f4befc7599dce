import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { EnemyType } from '../../content/enemies';
import { DISHES, type DishId, type EnemyKind } from '../../content/ids';
import { hasService } from '../../rules/night/service/run';
import { enemyOf, entryOf, type RuleSet } from '../../rules/ruleSet';
import { hpAtWave } from '../../rules/enemies';
import { Keys } from '../ControlsLegend';
import { useAboutEnemy } from '../aboutEnemy';
import { describeUpgrade } from '../picker/describeUpgrade';
import { Change } from '../picker/UpgradeCard';
import { currencyPicture, Picture } from '../Picture';
import { inRows, ofStreet } from '../statText';
import { useText } from '../text';
import { useHasKeys } from './useHasKeys';

/** The waves whose HP is listed: a boss's first visits, or a spread for the others. */
function sampleWaves(rules: RuleSet, kind: EnemyKind): number[] {
  const { bosses, bossEvery } = rules.waves;
  if (hasService(rules) && bosses.includes(kind)) {
    const isHome = (id: string): boolean => entryOf(rules.markets, id).boss === kind;
    return [(rules.service.tour.legs.findIndex((leg) => leg.some(isHome)) + 1) * bossEvery];
  }
  const firstVisit = (bosses.indexOf(kind) + 1) * bossEvery;
  return firstVisit > 0 ? [firstVisit, firstVisit + bosses.length * bossEvery] : [1, 5, 10, 15];
}

export function Ghosts({ rules, enemies }: { rules: RuleSet; enemies: readonly EnemyType[] }): ReactElement {
  const [t, say, aboutEnemy] = [useText(), useSay(), useAboutEnemy(rules)];
  return (
    <ul className="entries ghosts">
      {enemies.map((type) => {
        const kind = type.id;
        const waves = sampleWaves(rules, kind);
        const speed = Math.round((100 * type.speed) / enemyOf(rules, 'ghost').speed);
        const drops = type.drops
          ? t('almanac.drops', { food: t(`food.${type.drops}`) })
          : t('almanac.dropsNothing');
        return (
          <li key={kind} className={type.rank}>
            <Picture name={`portrait-${kind}`} />
            <h3>{t(`enemy.${kind}.name`)}</h3>
            <p className="note">{aboutEnemy(kind)}</p>
            {type.rage && <p className="note">{say(type.rage)}</p>}
            <p>
              {t('almanac.hp', {
                hp: waves.map((wave) => hpAtWave(type, wave)).join('/'),
                waves: waves.join('/'),
              })}
            </p>
            <p>{[t(`rank.${type.rank}`), t('almanac.speed', { speed }), drops].join(' · ')}</p>
          </li>
        );
      })}
    </ul>
  );
}

function dishNumbers(rules: RuleSet): Record<DishId, Record<string, number>> {
  const { dishes, stats } = rules;
  const { platter, stinkyTofu, bubbleTea, bloodCake, omelette } = dishes;
  return {
    platter: {
      damage: platter.damage,
      targets: stats.chainTargets,
      range: inRows(platter.jumpRange, rules),
      kept: stats.chainKeptPercent,
    },
    stinkyTofu: { damage: stats.tofuDamage, targets: stinkyTofu.maxHits },
    bubbleTea: { damage: bubbleTea.damage, pellets: stats.teaPellets, degrees: bubbleTea.fanDegrees },
    bloodCake: {
      damage: bloodCake.damage,
      range: ofStreet(bloodCake.lockOnRange * stats.homingRange, rules),
      slow: Math.round((1 - bloodCake.slowFactor) * 100),
      floor: Math.round(bloodCake.slowestFactor * 100),
    },
    omelette: { radius: inRows(omelette.radius, rules), ...omelette.percent },
  };
}

export function Dishes({ rules }: { rules: RuleSet }): ReactElement {
  const t = useText();
  const hasKeys = useHasKeys();
  return (
    <div className="stack">
      <ul className="entries dishes">
        {DISHES.map((dish) => (
          <li key={dish}>
            <span>{hasKeys && <Keys actions={[dish]} />}</span>
            <Picture name={`dish-${dish}`} />
            <h3>{t(`dish.${dish}.name`)}</h3>
            <p className="recipe">
              {rules.recipes[dish].map(({ currency, amount }) => (
                <span key={currency}>
                  <Picture name={currencyPicture(currency)} alt={t(`food.${currency}`)} />
                  <b>{`×${amount === 'portion' ? rules.stats.portion : amount}`}</b>
                </span>
              ))}
            </p>
            <p>{t(`dish.${dish}.about`, dishNumbers(rules)[dish])}</p>
          </li>
        ))}
      </ul>
      <p className="note centred">{t('almanac.lasts', { seconds: rules.stats.buffSeconds })}</p>
    </div>
  );
}

export function Upgrades({ rules }: { rules: RuleSet }): ReactElement {
  const [t, say] = [useText(), useSay()];
  return (
    <ul className="entries upgrades">
      {rules.upgrades.map(({ id }) => {
        const card = describeUpgrade(id, rules, {}, t, say);
        const limit = card.maxStacks ? t('almanac.limit', { count: card.maxStacks }) : t('almanac.unlimited');
        return (
          <li key={id} className={card.boss ? 'boss' : undefined}>
            <Picture name={`upgrade-${id}`} />
            <h3>{card.name}</h3>
            <p className="note">{`${t(card.boss ? 'almanac.bossPool' : 'almanac.normalPool')} · ${limit}`}</p>
            <Change {...card} />
            {card.secondStat && <Change stat={card.secondStat} now={card.secondNow} next={card.secondNext} />}
          </li>
        );
      })}
    </ul>
  );
}
