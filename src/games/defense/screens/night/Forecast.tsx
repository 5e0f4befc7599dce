import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { TwistId } from '../../content/night/ids';
import { newcomerOfWave } from '../../rules/night/formations';
import type { NightRuleSet } from '../../rules/night/run';
import { entryOf } from '../../rules/ruleSet';
import { bossOfWave } from '../../rules/waves';
import { useAboutEnemy } from '../aboutEnemy';
import { bossPicture, Picture } from '../Picture';
import { useText } from '../text';
import './night.css';
import './inPlay.css';

interface WaveProps {
  wave: number;
  rules: NightRuleSet;
  twist: TwistId | null;
}

function isFinale({ wave, rules }: WaveProps): boolean {
  return wave === rules.march.dawnWave;
}

interface WaveNews {
  picture: string;
  name: string;
  about: string;
  finale: boolean;
}

/** A wave's twist or boss, if it has one. */
export function useWaveNews(props: WaveProps): WaveNews | null {
  const { wave, rules, twist } = props;
  const [t, say, aboutEnemy] = [useText(), useSay(), useAboutEnemy(rules)];
  const [boss, finale] = [bossOfWave(rules.waves, wave), isFinale(props)];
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
      {finale ? t('picker.nextFinale') : t('picker.next', { name, about })}
    </p>
  );
}

/** The wave's banner and, if it brings a new kind of ghost, a word on that. */
export function NightBanner(props: WaveProps): ReactElement {
  const { wave, rules, twist } = props;
  const [t, say, aboutEnemy] = [useText(), useSay(), useAboutEnemy(rules)];
  const boss = bossOfWave(rules.waves, wave);
  const newcomer = newcomerOfWave(rules, wave);
  return (
    <>
      <div className="banner timed" aria-hidden>
        <strong>{twist ? t(`twist.${twist}.name`) : t('hud.wave.title', { wave })}</strong>
        {twist && <span>{say(entryOf(rules.twists, twist).about)}</span>}
        {boss && (
          <span>
            {isFinale(props) ? t('hud.finale') : t('hud.bossComing', { name: t(`enemy.${boss}.name`) })}
          </span>
        )}
      </div>
      {newcomer && (
        <p className="bubble newcomer timed" role="status">
          <Picture name={`portrait-${newcomer}`} />
          {t('hud.newcomer', { name: t(`enemy.${newcomer}.name`), about: aboutEnemy(newcomer) })}
        </p>
      )}
    </>
  );
}
