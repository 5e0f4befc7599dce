import { useContext, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { downloadFile } from '../../../../platform/files';
import { LanguageContext } from '../../../../platform/language';
import { Button } from '../../../../ui/Button';
import { showLiveRun, startSame } from '../../play/runs';
import { MAX_LINK_LENGTH, replayFileName, replayRoute } from '../../replay/link';
import type { SavedRun } from '../../saveSection';
import { useText } from '../text';
import { resultPicture } from './resultPicture';

type Message = 'copied' | 'copyByHand' | 'tooLong' | 'pictureFailed' | 'noReplay';

interface ShareButtonsProps {
  run: SavedRun;
  stallName?: string;
  /** False on the replay screen, which has its own button for that. */
  watchable?: boolean;
  /** Watch takes the focus when its menu opens. */
  first?: boolean;
}

/** A friend's night is played in its own mask and difficulty, earned or not. */
export function playSeed(run: SavedRun): void {
  startSame(run);
  showLiveRun();
}

export function ShareButtons({
  run,
  stallName = '',
  watchable = true,
  first,
}: ShareButtonsProps): ReactElement {
  const t = useText();
  const language = useContext(LanguageContext);
  const [message, setMessage] = useState<Message | null>(run.replay ? null : 'noReplay');
  const code = run.replay ?? '';
  // Without the query, so that a friend gets their own language.
  const link = `${location.origin}${location.pathname}#${replayRoute(code)}`;

  const copyLink = async (): Promise<Message> => {
    if (link.length > MAX_LINK_LENGTH) return 'tooLong';
    await navigator.clipboard.writeText(link);
    return 'copied';
  };
  const savePicture = async (): Promise<void> => {
    downloadFile(`night-market-${run.seed}.png`, await resultPicture(run, stallName, language, t));
  };

  return (
    <div className="share">
      <div className="buttons">
        {watchable && (
          <Button
            look="small"
            first={first && code !== ''}
            disabled={!code}
            onClick={() => navigate(replayRoute(code))}
          >
            {t('share.watch')}
          </Button>
        )}
        <Button look="small" onClick={() => playSeed(run)}>
          {t('share.playSeed')}
        </Button>
        <Button
          look="small"
          disabled={!code}
          onClick={() => void copyLink().then(setMessage, () => setMessage('copyByHand'))}
        >
          {t('share.copyLink')}
        </Button>
        <Button look="small" onClick={() => void savePicture().catch(() => setMessage('pictureFailed'))}>
          {t('share.savePicture')}
        </Button>
        <Button
          look="small"
          disabled={!code}
          onClick={() => downloadFile(replayFileName(run.seed), `${code}\n`)}
        >
          {t('share.saveFile')}
        </Button>
      </div>
      <p className="note" role="status">
        <span>{message ? t(`share.${message}`) : ''}</span>
        {message === 'copyByHand' && (
          <input
            type="text"
            className="field"
            readOnly
            value={link}
            aria-label={t('share.copyLink')}
            onFocus={({ target }) => target.select()}
          />
        )}
      </p>
    </div>
  );
}
