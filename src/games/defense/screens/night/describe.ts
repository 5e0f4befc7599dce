import { BOSS_KINDS, type EnemyKind } from '../../content/ids';
import { FEATS, type FeatId } from '../../content/night/feats';
import { DIFFICULTIES, type Difficulty, type MaskId } from '../../content/night/ids';
import type { NightRuleSet, RuleSet } from '../../content/ruleSets';
import type { Effect } from '../../content/effects';
import { statsFrom } from '../../rules/stats';
import { statText } from '../statText';
import type { Text } from '../text';

/** In Mask Night, a boss is introduced by its move. */
export function aboutEnemy(kind: EnemyKind, { night, enemies }: RuleSet, t: Text): string {
  if (!night) return t(`enemy.${kind}.about`);
  const boss = BOSS_KINDS.find((each) => each === kind);
  const { stack, thief } = night.tricks;
  return boss
    ? t(`boss.${boss}.move`)
    : t(`enemy.${kind}.about`, { hits: enemies.paperFace.hp.base, ...stack, ...thief });
}

export function aboutFeat(feat: FeatId, t: Text): string {
  return t(`feat.${feat}.about`, { goal: FEATS[feat].goal });
}

export function describeMask(
  mask: MaskId,
  rules: NightRuleSet,
  t: Text,
): Record<'rule' | 'drawback' | 'move', string> {
  const { rule, drawback, move } = rules.night.masks[mask];
  const effects = [...rule, ...drawback];
  const stats = statsFrom(rules, {}, effects);
  const values = Object.fromEntries(effects.map(({ stat }) => [stat, statText(stat, stats[stat], t)]));
  const { ingots, umbrellas, bats } = rules.night.moves;
  const about = t(`mask.${mask}.moveAbout`, {
    ingots: ingots.count,
    umbrellas: umbrellas.seconds,
    bats: bats.count,
  });
  return {
    rule: t(`mask.${mask}.rule`, values),
    drawback: t(`mask.${mask}.drawback`, values),
    move: t('lobby.move', { about, seconds: move.everySeconds }),
  };
}

/** Each stat that these effects move, as it then stands. */
export function effectsLine(effects: readonly Effect[], rules: RuleSet, t: Text): string {
  const stats = statsFrom(rules, {}, effects);
  return [...new Set(effects.map(({ stat }) => stat))]
    .map((stat) =>
      stat === 'extraLives'
        ? `${t('hud.lives')} ${rules.lives + stats[stat]}`
        : `${t(`stat.${stat}`)} ${statText(stat, stats[stat], t)}`,
    )
    .join(' · ');
}

export function aboutDifficulty(difficulty: Difficulty, rules: NightRuleSet, t: Text): string {
  const effects = DIFFICULTIES.slice(0, difficulty).flatMap((level) => rules.night.difficulties[level]);
  return effectsLine(effects, rules, t) || t('lobby.plain', { waves: rules.night.march.dawnWave });
}
