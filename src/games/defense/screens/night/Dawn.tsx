import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { PICKS } from '../../rules/command';
import type { NightHud } from '../../rules/night/view';
import { Picture } from '../Picture';
import { useText } from '../text';
import './night.css';

export function Dawn({
  mask,
  difficulty,
  onPick,
}: Pick<NightHud, 'mask' | 'difficulty'> & { onPick: (pick: number) => void }): ReactElement {
  const t = useText();
  const footer = (
    <>
      <Button look="primary" first onClick={() => onPick(PICKS.closeUp)}>
        {t('dawn.closeUp')}
      </Button>
      <Button onClick={() => onPick(PICKS.playOn)}>{t('dawn.playOn')}</Button>
    </>
  );
  return (
    <Panel title={t('dawn.title')} width={1310} footer={footer} interrupts>
      <div className="dawn">
        <Picture name="dawn" />
        <Picture name={`mask-${mask}`} className="victor" />
      </div>
      <h3 className="centred">
        {t(`mask.${mask}.name`)}
        <small>{` · ${t(`difficulty.${difficulty}`)}`}</small>
      </h3>
      <p className="centred">{t('dawn.story')}</p>
      <p className="note centred">{t('dawn.endless')}</p>
    </Panel>
  );
}
