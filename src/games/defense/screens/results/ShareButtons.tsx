import { useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { navigate } from 'wouter/use-hash-location';
import { downloadFile } from '../../../../platform/files';
import { LanguageContext } from '../../../../platform/language';
import { shareText, siteAddress } from '../../../../platform/sharing';
import { Button } from '../../../../ui/Button';
import { raceLinkOf } from '../../play/night/race';
import { showLiveRun, startSame } from '../../play/runs';
import { CHAT_LIMIT, MAX_LINK_LENGTH, replayFileName, replayRoute } from '../../replay/link';
import type { SavedRun } from '../../saveSection';
import { moneyText } from '../money';
import { messageOf } from '../race/message';
import { useText } from '../text';
import { resultPicture } from './resultPicture';
import '../race/race.css';

type Message =
  | 'copied'
  | 'copyByHand'
  | 'overChatLimit'
  | 'tooLong'
  | 'pictureFailed'
  | 'noReplay'
  | 'nightCopied'
  | 'nightByHand';

interface ShareButtonsProps {
  run: SavedRun;
  stallName?: string;
  /** False on the replay screen, which has its own button for that. */
  watchable?: boolean;
  /** Watch takes the focus when its menu opens. */
  first?: boolean;
  /** Where Share stands, if not with the rest: on a phone those are out of sight. */
  shareIn?: HTMLElement | null;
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
  shareIn,
}: ShareButtonsProps): ReactElement {
  const t = useText();
  const language = useContext(LanguageContext);
  const [message, setMessage] = useState<Message | null>(run.replay ? null : 'noReplay');
  const code = run.replay ?? '';
  const link = `${siteAddress()}#${replayRoute(code)}`;
  const raceLink = raceLinkOf(run, stallName, siteAddress());
  const forChat = raceLink && messageOf(run, raceLink, t);

  const copyLink = async (): Promise<Message> => {
    if (link.length > MAX_LINK_LENGTH) return 'tooLong';
    await navigator.clipboard.writeText(link);
    return link.length > CHAT_LIMIT ? 'overChatLimit' : 'copied';
  };
  const share = (text: string): Promise<void> =>
    shareText(text).then(
      (how) => setMessage(how === 'copied' ? 'nightCopied' : null),
      () => setMessage('nightByHand'),
    );
  const savePicture = async (): Promise<void> => {
    downloadFile(`night-market-${run.seed}.png`, await resultPicture(run, stallName, language, t));
  };
  const saveFile = (): void => downloadFile(replayFileName(run.seed), `${code}\n`);
  const shareButton = forChat && (
    <Button look={shareIn ? undefined : 'small'} className="race-share" onClick={() => void share(forChat)}>
      {t('share.night')}
    </Button>
  );

  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (message && message !== 'noReplay') note.current!.scrollIntoView({ block: 'nearest' });
  }, [message]);

  return (
    <div className="share">
      <div className="buttons">
        {shareIn ? createPortal(shareButton, shareIn) : shareButton}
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
          {t(run.rival ? 'race.rematch' : 'share.playSeed')}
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
        <Button look="small" disabled={!code} onClick={saveFile}>
          {t('share.saveFile')}
        </Button>
      </div>
      <p ref={note} className="note" role="status">
        <span>
          {message
            ? t(`share.${message}`, { length: moneyText(link.length), limit: moneyText(CHAT_LIMIT) })
            : ''}
        </span>
        {message === 'overChatLimit' && (
          <Button look="small" onClick={saveFile}>
            {t('share.fileInstead')}
          </Button>
        )}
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
        {message === 'nightByHand' && forChat && (
          <textarea
            className="field"
            readOnly
            value={forChat}
            aria-label={t('share.night')}
            onFocus={({ target }) => target.select()}
          />
        )}
      </p>
    </div>
  );
}
