import { useState, type ReactElement } from 'react';
import { Tabs } from '../../../ui/fields';
import { hasService } from '../rules/night/service/run';
import { idsOf } from '../rules/ruleSet';
import { WatchedCounter } from '../screens/counter/Counter';
import { ScoreSheet } from '../screens/results/ScoreSheet';
import { CardSample } from './CardSample';
import { COUNTER_FIXTURES, counterFrom } from './counterFixtures';
import {
  CARD_FIXTURES,
  FixedHud,
  HUD_FIXTURES,
  hudFrom,
  NIGHT_HUD_FIXTURES,
  RESULT_FIXTURES,
  type HudFixture,
} from './fixtures';
import { InBothLanguages } from './InBothLanguages';
import { useText } from './text';
import { useTweakedRules } from './tweaks';

const SHELVES = ['huds', 'cards', 'counters', 'results'] as const;

function namesIn<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}

export function Gallery(): ReactElement {
  const t = useText();
  const rules = useTweakedRules();
  const huds: Partial<Record<keyof typeof HUD_FIXTURES | keyof typeof NIGHT_HUD_FIXTURES, HudFixture>> = {
    classic: HUD_FIXTURES,
    night: NIGHT_HUD_FIXTURES,
  }[rules.mode.id];
  const shelves = SHELVES.filter((each) => each !== 'counters' || hasService(rules));
  const [chosen, setShelf] = useState<(typeof SHELVES)[number]>('huds');
  const shelf = shelves.includes(chosen) ? chosen : 'huds';
  return (
    <>
      <Tabs label={t('gallery')} options={shelves} value={shelf} onChange={setShelf} nameOf={t} />
      <div key={shelf} className="gallery focusable" role="group" aria-label={t(shelf)} tabIndex={0}>
        {shelf === 'huds' &&
          namesIn(huds).map((name) => (
            <figure key={name}>
              <figcaption>{t(name)}</figcaption>
              <InBothLanguages className="hud-sample">
                <FixedHud hud={hudFrom(huds[name]!, rules)} />
              </InBothLanguages>
            </figure>
          ))}
        {shelf === 'cards' &&
          namesIn(CARD_FIXTURES).map((name) => (
            <figure key={name}>
              <figcaption>{t(name)}</figcaption>
              {idsOf(rules.upgrades)
                .filter((id) => name === 'first' || id in CARD_FIXTURES[name])
                .map((id) => (
                  <InBothLanguages key={id} className="card-sample">
                    <CardSample id={id} rules={rules} owned={CARD_FIXTURES[name]} />
                  </InBothLanguages>
                ))}
            </figure>
          ))}
        {shelf === 'counters' &&
          hasService(rules) &&
          namesIn(COUNTER_FIXTURES).map((name) => (
            <figure key={name}>
              <figcaption>{t(name)}</figcaption>
              <InBothLanguages className="counter-sample">
                <WatchedCounter {...counterFrom(COUNTER_FIXTURES[name], rules)} />
              </InBothLanguages>
            </figure>
          ))}
        {shelf === 'results' &&
          namesIn(RESULT_FIXTURES).map((name) => (
            <figure key={name}>
              <figcaption>{t(name)}</figcaption>
              <InBothLanguages className="result-sample">
                <ScoreSheet {...RESULT_FIXTURES[name]} />
              </InBothLanguages>
            </figure>
          ))}
      </div>
    </>
  );
}
