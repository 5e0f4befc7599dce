import { useState, type ReactElement } from 'react';
import { Tabs } from '../../../../ui/fields';
import { BOSS_KINDS } from '../../content/ids';
import { EVOLUTION_IDS, MASK_IDS, SCHOOLS, TWIST_IDS, type School } from '../../content/night/ids';
import type { NightRuleSet } from '../../content/ruleSets';
import { deckOf, upgradeOf } from '../../rules/stats';
import { Ghosts } from '../menus/almanacPages';
import { describeUpgrade } from '../picker/describeUpgrade';
import { Change, type UpgradeCardProps } from '../picker/UpgradeCard';
import { Picture } from '../Picture';
import { useText } from '../text';
import { effectsLine } from './describe';
import { MaskFacts } from './MaskFacts';
import './almanac.css';

interface PageProps {
  rules: NightRuleSet;
}

export function Masks(): ReactElement {
  const t = useText();
  return (
    <ul className="entries mask-entries">
      {MASK_IDS.map((mask) => (
        <li key={mask}>
          <Picture name={`mask-${mask}`} />
          <h3>{t(`mask.${mask}.name`)}</h3>
          <MaskFacts mask={mask} />
        </li>
      ))}
    </ul>
  );
}

export function Bosses({ rules }: PageProps): ReactElement {
  const t = useText();
  const { bite, lives } = rules.night.bossFight;
  return (
    <div className="stack trio">
      <Ghosts rules={rules} kinds={BOSS_KINDS} />
      <p className="centred">{t('boss.bite', { bite, lives })}</p>
    </div>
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
  const ids = deckOf(rules).filter(
    (id) => upgradeOf(rules, id).school === school && !upgradeOf(rules, id).evolves,
  );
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
          const card = describeUpgrade(id, rules, {}, t);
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
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Evolutions({ rules }: PageProps): ReactElement {
  const t = useText();
  return (
    <div className="stack">
      <ul className="entries evolution-entries">
        {EVOLUTION_IDS.map((id) => {
          const card = describeUpgrade(id, rules, {}, t);
          return (
            <li key={id}>
              <div>
                {upgradeOf(rules, id).evolves?.recipe.map((part) => (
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
  const t = useText();
  return (
    <div className="stack trio">
      <ul className="entries ghosts">
        {TWIST_IDS.map((twist) => (
          <li key={twist}>
            <Picture name={`twist-${twist}`} />
            <h3>{t(`twist.${twist}.name`)}</h3>
            <p className="note">{t(`twist.${twist}.about`)}</p>
            <p>{effectsLine(rules.night.twists[twist], rules, t)}</p>
          </li>
        ))}
      </ul>
      <p className="note centred">{t('almanac.twistHow')}</p>
    </div>
  );
}
