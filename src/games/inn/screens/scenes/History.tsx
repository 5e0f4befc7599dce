import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { STORY_BY_ID } from '../../content/stories';
import { SCENE } from '../../content/text/stories';
import { beatsOf, keyOf, type Page } from '../../rules/passages';
import type { Inn } from '../../state';
import { useSay } from '../text';
import { speakerName, wordsOf } from './lines';

/** Everything said so far in this story, with the choices made. */
export function History({
  inn,
  page: { reading },
  onClose,
}: {
  inn: Inn;
  page: Page;
  onClose: () => void;
}): ReactElement {
  const say = useSay();
  const log = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  }, []);
  const lines = [...reading.trail, reading].flatMap((passage) => {
    const chosen =
      passage.choice === null ? undefined : STORY_BY_ID.get(passage.story)?.choices?.[passage.choice];
    const said = beatsOf(passage).slice(0, passage === reading ? reading.line + 1 : undefined);
    return [
      ...(chosen ? [{ who: '›', words: wordsOf(say, inn, chosen) }] : []),
      ...said.map((beat) => ({ who: speakerName(say, inn, beat), words: wordsOf(say, inn, beat) })),
    ].map((line, index) => Object.assign(line, { key: `${keyOf(passage)} ${index}` }));
  });
  const footer = (
    <Button look="primary" first onClick={onClose}>
      {say(SCENE.close)}
    </Button>
  );
  return (
    <Panel title={say(SCENE.history)} width={1500} footer={footer} onBack={onClose}>
      <ol ref={log} className="inn-history">
        {lines.map(({ key, who, words }) => (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys and a pad scroll by moving the focus
          <li key={key} tabIndex={0}>
            <b>{who}</b>
            <span>{words}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
