import type { ReactElement } from 'react';
import type { TwistId } from '../../content/night/ids';
import type { MarketId } from '../../content/night/tour';
import type { Act } from '../../rules/command';
import type { NightRuleSet } from '../../rules/night/run';
import { hasService } from '../../rules/night/service/run';
import { challengeOf } from '../../rules/night/setup';
import { useDefense } from '../../store';
import { Counter, WatchedCounter, type CounterProps } from '../counter/Counter';
import { useHud } from '../hud/slice';
import { BossWaveTag } from '../hud/topParts';
import { Dishes } from '../menus/almanacPages';
import type { ModeScreens } from '../modes';
import { usePickerProps } from '../picker/usePickerProps';
import { Picture } from '../Picture';
import { useText } from '../text';
import { CharmList, Markets } from '../tour/almanacPages';
import { BanquetBanner, BanquetTag } from '../tour/banners';
import { RouteMap } from '../tour/RouteMap';
import { Bosses, Cards, Evolutions, Masks, NightGhosts, Twists } from './almanacPages';
import { Dawn } from './Dawn';
import { NightBanner } from './Forecast';
import { MaskFacts } from './MaskFacts';
import { MoveButton } from './MoveButton';
import { NightPicker } from './NightPicker';
import { Carts, Serving } from './servicePages';
import { useOrderKeys } from './useOrderKeys';

const useNightRules = (): NightRuleSet => useDefense((state) => state.rules) as NightRuleSet;

const useMarket = (): MarketId | undefined => useDefense((state) => state.tour?.route.at(-1));

function TwistTag({ twist }: { twist: TwistId }): ReactElement {
  const t = useText();
  return (
    <div className="boss-status twist">
      <Picture name={`twist-${twist}`} />
      <b>{t(`twist.${twist}.name`)}</b>
    </div>
  );
}

function DueTag({ picture, tips }: { picture: string; tips: number }): ReactElement {
  const t = useText();
  return (
    <div className="boss-status">
      <Picture name={picture} />
      <b>{t('challenges.due', { tips })}</b>
    </div>
  );
}

function WaveTag(): ReactElement | null {
  const coming = useHud((hud) => hud.wave.boss);
  const twist = useHud((hud) => hud.night?.twist);
  const banquet = useHud((hud) => hud.tour?.banquet);
  const challenge = challengeOf(useNightRules(), { challenge: useHud((hud) => hud.night?.challenge) });
  const due = useHud((hud) => challenge?.dueAfter?.(hud.wave.wave));
  if (banquet) return <BanquetTag {...banquet} />;
  if (due) return <DueTag picture={challenge!.picture} tips={due} />;
  if (twist) return <TwistTag twist={twist} />;
  return coming ? <BossWaveTag kind={coming} disguised /> : null;
}

/** The omelette's card counts the kills, so the mask's move has their place. */
function Move({ onAct }: { onAct?: (act: Act) => void }): ReactElement | undefined {
  const night = useHud((hud) => hud.night);
  useOrderKeys();
  return night && <MoveButton mask={night.mask} charge={night.charge} onUse={() => onAct?.('special')} />;
}

function Banner(): ReactElement {
  const wave = useDefense((state) => state.wave.wave);
  const twist = useDefense((state) => state.night?.twist ?? null);
  const atBanquet = useDefense((state) => Boolean(state.tour?.banquet));
  const props = { wave, twist, rules: useNightRules(), market: useMarket() };
  return atBanquet ? <BanquetBanner /> : <NightBanner {...props} />;
}

/** Null unless the run waits at the counter. */
function useCounterProps(): CounterProps | null {
  const counter = useDefense((state) => state.counter);
  // Asked only at the counter, so that nothing renders as dishes come and go in a wave.
  const dishes = useDefense((state) => state.counter && state.dishes);
  const wave = useDefense((state) => state.wave.wave + 1);
  const twist = useDefense((state) => state.night?.nextTwist ?? null);
  const [rules, market] = [useNightRules(), useMarket()];
  return counter && dishes && market && hasService(rules)
    ? { counter, rules, wave, twist, market, dishes }
    : null;
}

function WatchedInterlude(): ReactElement | null {
  const atCounter = useCounterProps();
  return atCounter && <WatchedCounter {...atCounter} />;
}

function Interlude(props: { onPick: (pick: number) => void; onPause: () => void }): ReactElement | undefined {
  const night = useDefense((state) => state.night);
  const atDawn = useDefense((state) => state.phase === 'dawn');
  const atCounter = useCounterProps();
  const picker = usePickerProps();
  const [tour, rules] = [useDefense((state) => state.tour), useNightRules()];
  if (!night) return undefined;
  if (tour?.fork && hasService(rules))
    return <RouteMap rules={rules} route={tour.route} fork={tour.fork} {...props} />;
  if (atDawn) return <Dawn {...night} onPick={props.onPick} />;
  if (atCounter) return <Counter {...atCounter} {...props} />;
  return <NightPicker night={night} market={tour?.route.at(-1)} {...picker} {...props} />;
}

function PauseHeading(): ReactElement | null {
  const t = useText();
  const mask = useDefense((state) => state.night?.mask);
  const rules = useNightRules();
  return mask ? (
    <>
      <h3>{t(`mask.${mask}.name`)}</h3>
      <MaskFacts mask={mask} rules={rules} />
    </>
  ) : null;
}

export const NIGHT_SCREENS: ModeScreens = {
  className: 'at-night',
  WaveTag,
  Corner: Move,
  reloadsByHand: true,
  Banner,
  disguisesBosses: true,
  Interlude,
  WatchedInterlude,
  pause: { width: 1780, Heading: PauseHeading },
  almanac: (rules: NightRuleSet) => ({
    ...(hasService(rules) && { serving: <Serving rules={rules} /> }),
    ...(hasService(rules) && { markets: <Markets rules={rules} /> }),
    ghosts: <NightGhosts rules={rules} />,
    bosses: <Bosses rules={rules} />,
    masks: <Masks rules={rules} />,
    dishes: <Dishes rules={rules} />,
    ...(hasService(rules) && { carts: <Carts rules={rules} />, charms: <CharmList rules={rules} /> }),
    cards: <Cards rules={rules} />,
    evolutions: <Evolutions rules={rules} />,
    twists: <Twists rules={rules} />,
  }),
};
