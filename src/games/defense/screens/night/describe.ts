import type { Say } from '../../../../platform/language';
import type { Effect } from '../../content/effects';
import { COUNTS_FROM_WAVE, FEATS, type FeatId } from '../../content/night/feats';
import type { Difficulty, MaskId } from '../../content/night/ids';
import type { NightRuleSet } from '../../rules/night/run';
import { difficultyEffects } from '../../rules/night/setup';
import { entryOf, type RuleSet } from '../../rules/ruleSet';
import { statsFrom } from '../../rules/stats';
import { moneyText } from '../money';
import { quotesOf } from '../quotes';
import { statText } from '../statText';
import type { Text } from '../text';

export function aboutFeat(feat: FeatId, t: Text): string {
  return t(`feat.${feat}.about`, { goal: moneyText(FEATS[feat].goal), ...COUNTS_FROM_WAVE });
}

export function describeMask(
  id: MaskId,
  rules: NightRuleSet,
  t: Text,
  say: Say,
): Record<'gift' | 'price' | 'move', string> {
  const mask = entryOf(rules.masks, id);
  const { gift, price, move } = mask;
  const effects = [...gift.effects, ...price.effects];
  const stats = statsFrom(rules, {}, effects);
  const values = Object.fromEntries(
    effects.map(({ stat }) => [stat, statText(stat, stats[stat]!, rules, t)]),
  );
  return {
    gift: say(gift.about, values),
    price: say(price.about, values),
    move: t('lobby.move', { about: say(move.about, quotesOf(mask, rules)), seconds: move.everySeconds }),
  };
}

/** Each stat that these effects move, as it then stands. */
export function effectsLine(effects: readonly Effect[], rules: RuleSet, t: Text): string {
  const stats = statsFrom(rules, {}, effects);
  return [...new Set(effects.map(({ stat }) => stat))]
    .map((stat) =>
      stat === 'extraLives'
        ? `${t('hud.lives')} ${rules.lives + stats[stat]}`
        : `${t(`stat.${stat}`)} ${statText(stat, stats[stat]!, rules, t)}`,
    )
    .join(' · ');
}

export function aboutDifficulty(difficulty: Difficulty, rules: NightRuleSet, t: Text): string {
  return (
    effectsLine(difficultyEffects(rules, difficulty), rules, t) ||
    t('lobby.plain', { waves: rules.march.dawnWave })
  );
}
