import { useState, type ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { Tabs } from '../../../../ui/fields';
import { Panel } from '../../../../ui/Menu';
import { ENEMY_KINDS } from '../../content/ids';
import { MASKED_KINDS } from '../../content/night/ids';
import { useRules } from '../../store';
import { Bosses, Cards, Evolutions, Masks, Twists } from '../night/almanacPages';
import { useText } from '../text';
import { Dishes, Ghosts, Upgrades } from './almanacPages';
import './menus.css';

type Page = 'ghosts' | 'dishes' | 'upgrades' | 'masks' | 'bosses' | 'cards' | 'evolutions' | 'twists';

function usePages(atNight: boolean): Partial<Record<Page, ReactElement>> {
  const { classic, night } = useRules();
  if (!atNight) {
    return {
      ghosts: <Ghosts rules={classic} kinds={ENEMY_KINDS} />,
      dishes: <Dishes rules={classic} />,
      upgrades: <Upgrades rules={classic} />,
    };
  }
  return {
    ghosts: <Ghosts rules={night} kinds={['ghost', ...MASKED_KINDS]} />,
    bosses: <Bosses rules={night} />,
    masks: <Masks />,
    dishes: <Dishes rules={night} />,
    cards: <Cards rules={night} />,
    evolutions: <Evolutions rules={night} />,
    twists: <Twists rules={night} />,
  };
}

export function Almanac({
  atNight = false,
  onClose,
}: {
  atNight?: boolean;
  onClose: () => void;
}): ReactElement {
  const t = useText();
  const [showsNight, setShowsNight] = useState(atNight);
  const [chosen, setChosen] = useState<Page>('ghosts');
  const pages = usePages(showsNight);
  const page = chosen in pages ? chosen : 'ghosts';
  const footer = (
    <>
      <Button onClick={() => setShowsNight(!showsNight)}>
        {t('almanac.switch', { mode: t(showsNight ? 'mode.classic' : 'night.title') })}
      </Button>
      <Button onClick={onClose}>{t('common.back')}</Button>
    </>
  );
  return (
    <Panel title={t('almanac.title')} width={1800} onBack={onClose} footer={footer}>
      <Tabs
        label={t('almanac.title')}
        options={Object.keys(pages) as Page[]}
        value={page}
        onChange={setChosen}
        nameOf={(name) => t(`almanac.${name}`)}
      />
      <div className={showsNight ? 'almanac-page at-night' : 'almanac-page'}>{pages[page]}</div>
    </Panel>
  );
}
