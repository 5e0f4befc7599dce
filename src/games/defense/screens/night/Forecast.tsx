import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { EnemyKind } from '../../content/ids';
import type { TwistId } from '../../content/night/ids';
import type { MarketId } from '../../content/night/tour';
import { newcomerOfWave } from '../../rules/night/formations';
import type { Market } from '../../rules/night/service/definitions';
import { hasService } from '../../rules/night/service/run';
import type { NightRuleSet } from '../../rules/night/run';
import { entryOf } from '../../rules/ruleSet';
import { bossOfWave } from '../../rules/waves';
import { useAboutEnemy } from '../aboutEnemy';
import { bossPicture, Picture } from '../Picture';
import { useText } from '../text';
import { MarketBanner } from '../tour/banners';
import './night.css';
import './inPlay.css';

interface WaveProps {
  wave: number;
  rules: NightRuleSet;
  twist: TwistId | null;
  /** Where a tour is in that wave. */
  market?: MarketId;
}

function marketIn({ rules, market }: WaveProps): Market | undefined {
  return market && hasService(rules) ? entryOf(rules.markets, market) : undefined;
}

function bossIn(props: WaveProps): EnemyKind | null {
  const boss = bossOfWave(props.rules.waves, props.wave);
  return boss && (marketIn(props)?.boss ?? boss);
}

/** Without a tour, the last wave brings all the bosses. */
function isFinale({ wave, rules }: WaveProps): boolean {
  return wave === rules.march.dawnWave;
}

/** Shilin's own ghost is announced like any other. The map tells of the rest. */
function newcomerIn(props: WaveProps): EnemyKind | null {
  const { rules, wave } = props;
  const local = marketIn(props)?.local;
  if (!local || !hasService(rules)) return newcomerOfWave(rules, wave);
  return newcomerOfWave(rules, wave) ?? (wave === rules.service.tour.locals.fromWave ? local : null);
}

interface WaveNews {
  picture: string;
  name: string;
  about: string;
  finale: boolean;
}

/** A wave's twist or boss, if it has one. */
export function useWaveNews(props: WaveProps): WaveNews | null {
  const { rules, twist } = props;
  const [t, say, aboutEnemy] = [useText(), useSay(), useAboutEnemy(rules)];
  const [boss, finale] = [bossIn(props), isFinale(props)];
  if (twist) {
    const about = say(entryOf(rules.twists, twist).about);
    return { picture: `twist-${twist}`, name: t(`twist.${twist}.name`), about, finale };
  }
  if (!boss) return null;
  return { picture: bossPicture(boss, true), name: t(`enemy.${boss}.name`), about: aboutEnemy(boss), finale };
}

/** What the picker says of the coming wave, while a card can still answer it. */
export function Forecast(props: WaveProps): ReactElement | null {
  const t = useText();
  const news = useWaveNews(props);
  if (!news) return null;
  const { picture, name, about, finale } = news;
  return (
    <p className="forecast">
      <Picture name={picture} />
      {finale
        ? t(props.market ? 'banquet.next' : 'picker.nextFinale', { name })
        : t('picker.next', { name, about })}
    </p>
  );
}

/** The wave's banner and, if it brings a new kind of ghost, a word on that. */
export function NightBanner(props: WaveProps): ReactElement {
  const { wave, rules, twist } = props;
  const [t, say, aboutEnemy] = [useText(), useSay(), useAboutEnemy(rules)];
  const [boss, newcomer, market] = [bossIn(props), newcomerIn(props), marketIn(props)];
  const hasArrived = wave % rules.waves.bossEvery === 1 && wave > 1 && wave < rules.march.dawnWave;
  return (
    <>
      {market && hasArrived ? (
        <MarketBanner market={market} />
      ) : (
        <div className="banner timed" aria-hidden>
          <strong>{twist ? t(`twist.${twist}.name`) : t('hud.wave.title', { wave })}</strong>
          {twist && <span>{say(entryOf(rules.twists, twist).about)}</span>}
          {boss && (
            <span>
              {isFinale(props) && !market
                ? t('hud.finale')
                : t('hud.bossComing', { name: t(`enemy.${boss}.name`) })}
            </span>
          )}
        </div>
      )}
      {newcomer && (
        <p className="bubble newcomer timed" role="status">
          <Picture name={`portrait-${newcomer}`} />
          {t('hud.newcomer', { name: t(`enemy.${newcomer}.name`), about: aboutEnemy(newcomer) })}
        </p>
      )}
    </>
  );
}
