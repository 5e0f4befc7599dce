import { useState, type ReactElement } from 'react';
import { Button, CarefulButton } from '../../../../ui/Button';
import { Menu } from '../../../../ui/Menu';
import { STORY_BY_ID } from '../../content/stories';
import { NOTICES } from '../../content/text/house';
import { SCENE } from '../../content/text/stories';
import { beatsOf, keyOf, openPage, type Page } from '../../rules/passages';
import type { Inn } from '../../state';
import { keeper, useView } from '../../store';
import { useHeldClock } from '../hooks';
import { notify } from '../notices';
import { useSay } from '../text';
import { Backdrop } from './Backdrop';
import { Dialogue } from './Dialogue';
import { History } from './History';
import { Portraits } from './Portraits';
import './scenes.css';

/** Skips this passage and any read ones after it, as far as the next thing that needs the player. */
function skip(passage: string): void {
  for (let { inn } = keeper; inn && !inn.battle; { inn } = keeper) {
    const page = openPage(inn);
    if (!page || page.choices.length > 0 || page.beats[page.reading.line]!.asksName) return;
    if (keyOf(page.reading) !== passage && !inn.tales.read.includes(keyOf(page.reading))) return;
    keeper.send({ type: 'readOn', skip: true });
    if (keeper.inn === inn) return;
  }
}

function stepOut(): void {
  keeper.save();
  useView.setState({ steppedOut: true });
  notify({ text: NOTICES.saved, icon: 'icon/story' });
}

export function StoryScene({ inn, page }: { inn: Inn; page: Page }): ReactElement {
  const say = useSay();
  const [auto, setAuto] = useState(false);
  const [lookingBack, setLookingBack] = useState(false);
  useHeldClock();
  const { reading, beats } = page;
  const passage = keyOf(reading);
  const at = `${passage} ${reading.line}`;
  const told = [...reading.trail.flatMap(beatsOf), ...beats.slice(0, reading.line + 1)];
  const { background, night } = told.at(-1)!;
  const title = STORY_BY_ID.get((reading.trail[0] ?? reading).story)?.title;
  const leave = reading.again ? () => keeper.send({ type: 'stopRereading' }) : stepOut;
  return (
    <>
      <Menu label={say(SCENE.name)} className="inn-stage story" onBack={leave}>
        <Backdrop key={`${background} ${night}`} inn={inn} place={background} night={night} />
        <Portraits inn={inn} told={told} />
        {title && (
          <h1>
            {say(title)} {reading.again && <small>{say(SCENE.again)}</small>}
          </h1>
        )}
        <Dialogue inn={inn} page={page} at={at} auto={auto && !lookingBack} />
        <div className="inn-scene-tools">
          <Button look="small" aria-pressed={auto} onClick={() => setAuto(!auto)}>
            {say(SCENE.auto)}
          </Button>
          <CarefulButton
            key={at}
            look="small"
            question={inn.tales.read.includes(passage) ? undefined : say(SCENE.skipUnread)}
            onClick={() => skip(passage)}
          >
            {say(SCENE.skip)}
          </CarefulButton>
          <Button look="small" onClick={() => setLookingBack(true)}>
            {say(SCENE.history)}
          </Button>
          <Button look="small" onClick={leave}>
            {say(reading.again ? SCENE.close : SCENE.save)}
          </Button>
        </div>
      </Menu>
      {lookingBack && <History inn={inn} page={page} onClose={() => setLookingBack(false)} />}
    </>
  );
}
