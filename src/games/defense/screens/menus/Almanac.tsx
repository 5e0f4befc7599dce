import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { Tabs } from '../../../../ui/fields';
import { Panel } from '../../../../ui/Menu';
import type { ModeId } from '../../content/ids';
import { useRules } from '../../rulesStore';
import { SCREENS, type AlmanacPage } from '../modes';
import { useText } from '../text';
import './menus.css';
import './touch.css';

const MODES = Object.keys(SCREENS) as ModeId[];

export function Almanac({
  mode: first = 'classic',
  onClose,
}: {
  mode?: ModeId;
  onClose: () => void;
}): ReactElement {
  const t = useText();
  const [mode, setMode] = useState(first);
  const [chosen, setChosen] = useState<AlmanacPage | null>(null);
  const pages = SCREENS[mode].almanac(useRules((rules) => rules[mode]));
  const names = Object.keys(pages) as AlmanacPage[];
  const page = chosen && chosen in pages ? chosen : names[0]!;
  const other = MODES[(MODES.indexOf(mode) + 1) % MODES.length]!;
  const footer = (
    <>
      <p className="note pictures-missing">{t('almanac.picturesMissing')}</p>
      <Button onClick={() => setMode(other)}>{t('almanac.switch', { mode: t(`mode.${other}`) })}</Button>
      <Button onClick={onClose}>{t('common.back')}</Button>
    </>
  );
  return (
    <Panel title={t('almanac.title')} width={1800} onBack={onClose} footer={footer}>
      <Tabs
        label={t('almanac.title')}
        options={names}
        value={page}
        onChange={setChosen}
        nameOf={(name) => t(`almanac.${name}`)}
      />
      <div key={`${mode} ${page}`} className={clsx('tab-page almanac-page scrolls', SCREENS[mode].className)}>
        {pages[page]}
      </div>
    </Panel>
  );
}
