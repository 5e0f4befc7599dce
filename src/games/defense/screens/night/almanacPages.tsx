import { useState, type ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import { Tabs } from '../../../../ui/fields';
import { SCHOOLS, type School } from '../../content/night/ids';
import type { NightRuleSet } from '../../rules/night/run';
import { hasService } from '../../rules/night/service/run';
import { PHASES } from '../../rules/night/tour/bossFights';
import { idsOf } from '../../rules/ruleSet';
import { LockNote } from '../career/LockNote';
import { Ghosts } from '../menus/almanacPages';
import { describeUpgrade } from '../picker/describeUpgrade';
import { Change, type UpgradeCardProps } from '../picker/UpgradeCard';
import { Picture } from '../Picture';
import { useText } from '../text';
import { effectsLine } from './describe';
import { LongPage } from './LongPage';
import { MaskFacts } from './MaskFacts';
import './almanac.css';

interface PageProps {
  rules: NightRuleSet;
}

export function NightGhosts({ rules }: PageProps): ReactElement {
  const t = useText();
  // Those that only carry food are as they are in Classic, and a boss's copies are told of with the boss.
  const enemies = rules.enemies.filter(({ half, drops }) => half < rules.street.bodyHalf && !drops);
  return (
    <LongPage label={t('almanac.ghosts')}>
      <Ghosts rules={rules} enemies={enemies} />
    </LongPage>
  );
}

export function Masks({ rules }: PageProps): ReactElement {
  const t = useText();
  return (
    <ul className="entries mask-entries">
      {idsOf(rules.masks).map((mask) => (
        <li key={mask}>
          <Picture name={`mask-${mask}`} />
          <h3>{t(`mask.${mask}.name`)}</h3>
          <MaskFacts mask={mask} rules={rules} />
        </li>
      ))}
    </ul>
  );
}

export function Bosses({ rules }: PageProps): ReactElement {
  const t = useText();
  const { bite, lives } = rules.bossFight;
  return (
    <LongPage label={t('almanac.bosses')} className="stack trio">
      {hasService(rules) && (
        <p className="centred">
          {t('boss.courses', { phases: PHASES, seconds: rules.service.tour.bosses.patienceSeconds })}
        </p>
      )}
      <Ghosts rules={rules} enemies={rules.enemies.filter(({ rank }) => rank === 'boss')} />
      <p className="centred">{t('boss.bite', { bite, lives })}</p>
    </LongPage>
  );
}

function Changes(card: UpgradeCardProps): ReactElement {
  return (
    <>
      <Change {...card} />
      {card.secondStat && <Change stat={card.secondStat} now={card.secondNow} next={card.secondNext} />}
    </>
  );
}

export function Cards({ rules }: PageProps): ReactElement {
  const t = useText();
  const [school, setSchool] = useState<School>('cannon');
  const say = useSay();
  const ids = idsOf(rules.upgrades.filter((card) => card.school === school && !card.evolves));
  return (
    <div className="card-page">
      <Tabs
        label={t('almanac.school')}
        options={SCHOOLS}
        value={school}
        onChange={setSchool}
        nameOf={(id) => t(`school.${id}`)}
      />
      <ul className="entries card-entries">
        {ids.map((id) => {
          const card = describeUpgrade(id, rules, {}, t, say);
          return (
            <li key={id} className={card.rarity}>
              <div>
                <Picture name={`upgrade-${id}`} />
                <small>
                  {card.tag?.split(' · ')[0]}
                  <br />
                  {t('almanac.limit', { count: card.maxStacks })}
                </small>
              </div>
              <div>
                <h3>{card.name}</h3>
                <p className="note">{card.blurb}</p>
                <Changes {...card} />
                <LockNote id={id} />
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Evolutions({ rules }: PageProps): ReactElement {
  const [t, say] = [useText(), useSay()];
  return (
    <div className="stack">
      <ul className="entries evolution-entries">
        {rules.upgrades.map(({ id, evolves }) => {
          if (!evolves) return null;
          const card = describeUpgrade(id, rules, {}, t, say);
          return (
            <li key={id}>
              <div>
                {evolves.recipe.map((part) => (
                  <Picture key={part} name={`upgrade-${part}`} />
                ))}
              </div>
              <b>{card.recipe}</b>
              <Picture name={`upgrade-${id}`} />
              <div>
                <h3>{card.name}</h3>
                <p className="note">{card.blurb}</p>
              </div>
              <div>
                <Changes {...card} />
              </div>
            </li>
          );
        })}
      </ul>
      <p className="note centred">{t('almanac.evolveHow')}</p>
    </div>
  );
}

export function Twists({ rules }: PageProps): ReactElement {
  const [t, say] = [useText(), useSay()];
  return (
    <div className="stack trio">
      <ul className="entries ghosts">
        {rules.twists.map(({ id: twist, about, effects }) => (
          <li key={twist}>
            <Picture name={`twist-${twist}`} />
            <h3>{t(`twist.${twist}.name`)}</h3>
            <p className="note">{say(about)}</p>
            <p>{effectsLine(effects, rules, t)}</p>
          </li>
        ))}
      </ul>
      <p className="note centred">{t('almanac.twistHow')}</p>
    </div>
  );
}
