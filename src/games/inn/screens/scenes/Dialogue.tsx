import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { prefersReducedMotion } from '../../../../platform/settings';
import { Button } from '../../../../ui/Button';
import { HOUSE } from '../../content/text/house';
import { SCENE } from '../../content/text/stories';
import type { Page } from '../../rules/passages';
import { playSound } from '../../scene/sound';
import type { Inn } from '../../state';
import { keeper } from '../../store';
import { OwnerFields } from '../OwnerFields';
import { Act } from '../parts';
import { useSay } from '../text';
import { choiceNote } from './choiceNote';
import { speakerName, wordsOf } from './lines';

/** A Chinese character says about as much as this many letters. */
const HAN_WEIGHT = 2.5;
const LETTER_MS = 16;
const AUTO = { pauseMs: 900, eachLetterMs: 30 };

function readOn(): void {
  playSound('page');
  keeper.send({ type: 'readOn' });
}

function Choices({ inn, page }: { inn: Inn; page: Page }): ReactElement {
  const say = useSay();
  return (
    <div className="inn-choices" role="group" aria-label={say(SCENE.choices)}>
      {page.choices.map((choice, index) => {
        const { effects, text } = choice;
        const note = choiceNote(say, inn, choice);
        const cost = Math.max(0, -(effects.gold ?? 0));
        return (
          <Act
            key={text.en}
            look="plain"
            command={{ type: 'choose', choice: index }}
            price={cost || undefined}
          >
            <span>
              {wordsOf(say, inn, choice)}
              {note && <small>{note}</small>}
            </span>
          </Act>
        );
      })}
    </div>
  );
}

function Deed({ inn }: { inn: Inn }): ReactElement {
  const say = useSay();
  const [owner, setOwner] = useState(inn.owner);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  // Enter in the field moves on to the look. It never signs, since it may be the Enter that turned the page.
  const moveOn = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (owner.name) form.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  };
  const sign = (): void => {
    keeper.send({ type: 'nameOwner', ...owner });
    readOn();
  };
  return (
    <form ref={form} className="inn-deed" onSubmit={moveOn}>
      <OwnerFields owner={owner} onChange={setOwner} />
      <Button look="primary" onClick={sign}>
        {say(HOUSE.sign)}
      </Button>
    </form>
  );
}

/** The line being said, and whatever it asks of the player. `at` tells one line from the next. */
export function Dialogue({
  inn,
  page,
  at,
  auto,
}: {
  inn: Inn;
  page: Page;
  at: string;
  auto: boolean;
}): ReactElement {
  const say = useSay();
  const beat = page.beats[page.reading.line]!;
  const words = wordsOf(say, inn, beat);
  const weight = /\p{Script=Han}/u.test(say(beat.text)) ? HAN_WEIGHT : 1;
  const letters = words.length * weight;
  const [typedAt, setTypedAt] = useState('');
  const typed = typedAt === at || prefersReducedMotion();
  const asks = page.choices.length > 0 || beat.asksName === true;
  const next = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (typed && (asks || !auto)) return undefined;
    const timer = typed
      ? setTimeout(readOn, AUTO.pauseMs + letters * AUTO.eachLetterMs)
      : setTimeout(() => setTypedAt(at), letters * LETTER_MS);
    return () => clearTimeout(timer);
  }, [at, typed, asks, auto, letters]);
  // A choice takes the focus with it when it goes. It is never given the focus, so a hurried Enter cannot pick one.
  useEffect(() => {
    if (at && document.activeElement === document.body) next.current?.focus();
  }, [at]);

  const name = speakerName(say, inn, beat);
  return (
    <>
      <button
        ref={next}
        type="button"
        className="inn-next"
        data-first
        data-repeats
        onClick={() => (typed ? !asks && readOn() : setTypedAt(at))}
        aria-label={say(SCENE.next)}
      >
        <span data-label className={clsx(typed && !asks && 'ready')} />
      </button>
      {typed && page.choices.length > 0 && <Choices inn={inn} page={page} />}
      {typed && beat.asksName && <Deed inn={inn} />}
      <div className="inn-dialogue" role="log">
        {name && <h2>{name}</h2>}
        <p key={at} className={clsx(!typed && 'typing', !name && 'narration')}>
          {Array.from(words, (letter, index) => (
            <span key={index} style={{ animationDelay: `${index * weight * LETTER_MS}ms` }}>
              {letter}
            </span>
          ))}
        </p>
      </div>
    </>
  );
}
