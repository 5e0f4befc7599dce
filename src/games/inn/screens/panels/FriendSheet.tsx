import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../../../kernel/text';
import { Button } from '../../../../ui/Button';
import { DISHES } from '../../content/dishes';
import { FRIENDS, REQUEST, type Taste } from '../../content/friends';
import { GEAR } from '../../content/gear';
import { GIFT_IDS, type GiftId } from '../../content/ids';
import { ITEMS } from '../../content/items';
import { PLACES } from '../../content/places';
import { PEOPLE } from '../../content/staff';
import type { Emotion, Request } from '../../content/stories/script';
import { FRIENDSHIP, TASTE_NAMES } from '../../content/text/friends';
import { HOUSE } from '../../content/text/house';
import { STATION_NAMES } from '../../content/text/names';
import { REFUSALS } from '../../content/text/refusals';
import { requestOf, tasteOf, type Employee } from '../../rules/affection';
import { costOfTask, daysUntilTalk, priceToGive } from '../../rules/commands/friends';
import { refusalOf } from '../../rules/reducer';
import type { Inn } from '../../state';
import { openPanel } from '../../store';
import { Act, Bar, Gold, Pixels } from '../parts';
import { wordsOf } from '../scenes/lines';
import { dateText, signed, useSay, type Say } from '../text';
import { AffectionHistory } from './AffectionHistory';
import { bandText, Milestones } from './Milestones';

const REACTIONS: Record<Taste, { emotion: Emotion; icon: string }> = {
  favourite: { emotion: 'happy', icon: 'icon/heart' },
  ordinary: { emotion: 'normal', icon: 'icon/tick' },
  disliked: { emotion: 'sad', icon: 'icon/cross' },
};

interface SheetProps {
  inn: Inn;
  worker: Employee;
}

function taskText(say: Say, task: Request['task']): string {
  if ('item' in task) return say(FRIENDSHIP.item, { what: ITEMS[task.item].name });
  if ('dish' in task) return say(FRIENDSHIP.dish, { what: DISHES[task.dish].name });
  if ('gear' in task) return say(FRIENDSHIP.gear, { what: GEAR[task.gear].name });
  return 'gold' in task
    ? say(FRIENDSHIP.gold, { what: task.gold })
    : say(FRIENDSHIP.quest, { what: PLACES[task.quest].name });
}

function RequestCard({
  inn,
  worker,
  request,
  onThanks,
}: SheetProps & { request: Request; onThanks: (words: Phrase) => void }): ReactElement {
  const say = useSay();
  const who = worker.id;
  const due = worker.request?.due ?? null;
  if (due === null)
    return (
      <div className="inn-card goal inn-line">
        <small>{say(FRIENDSHIP.asks, { who: PEOPLE[who].name })}</small>
        <Act command={{ type: 'hearRequest', who }} className="go">
          {say(FRIENDSHIP.hear)}
        </Act>
      </div>
    );
  return (
    <div className="inn-card goal">
      <small>{say(FRIENDSHIP.quote, { words: wordsOf(say, inn, { text: request.ask }) })}</small>
      <b>{`${taskText(say, request.task)} (${signed(request.affection)})`}</b>
      <small>{say(FRIENDSHIP.due, { date: dateText(say, due), loss: signed(REQUEST.ignored) })}</small>
      <p className="inn-line spread">
        <Act
          command={{ type: 'grantRequest', who }}
          className="go"
          price={costOfTask(inn, request.task) || undefined}
          onDone={() => onThanks(request.thanks)}
        >
          {say(FRIENDSHIP.grant)}
        </Act>
        <Act
          command={{ type: 'refuseRequest', who }}
        >{`${say(FRIENDSHIP.refuse)} (${signed(REQUEST.refused)})`}</Act>
      </p>
    </div>
  );
}

/** A taste is shown once the gift has been tried. */
function Gift({
  inn,
  worker,
  gift,
  onGiven,
}: SheetProps & { gift: GiftId; onGiven: (emotion: Emotion) => void }): ReactElement {
  const say = useSay();
  const taste = tasteOf(worker.id, gift);
  const count = inn.items[gift];
  return (
    <Act
      command={{ type: 'giveGift', who: worker.id, gift }}
      onDone={() => onGiven(REACTIONS[taste].emotion)}
    >
      <span>{say(ITEMS[gift].name)}</span>
      <span className="inn-line">
        <Pixels name={`item/${gift}`} />
        {count ? say(FRIENDSHIP.inBag, { count }) : <Gold amount={priceToGive(inn, gift)} />}
        {worker.tried.includes(gift) && (
          <Pixels name={REACTIONS[taste].icon} zoom={1.5} label={say(TASTE_NAMES[taste])} />
        )}
      </span>
    </Act>
  );
}

export function FriendSheet({ inn, worker }: SheetProps): ReactElement {
  const say = useSay();
  const [emotion, setEmotion] = useState<Emotion>('normal');
  const [thanks, setThanks] = useState<Phrase | null>(null);
  const who = worker.id;
  const { likes, hates } = FRIENDS[who];
  const request = requestOf(worker);
  const wait = daysUntilTalk(inn, worker);
  const noGifts = refusalOf(inn, { type: 'giveGift', who, gift: 'cheapTrinket' });
  const thank = (words: Phrase): void => {
    setThanks(words);
    setEmotion('happy');
  };
  return (
    <>
      <h2>
        {say(PEOPLE[who].name)}
        <Button look="small" onClick={() => openPanel('friends')}>
          {say(HOUSE.back)}
        </Button>
      </h2>
      <div className="inn-friend">
        <Pixels className="inn-face" name={`portrait/${who}/${emotion}`} crop={[14, 8, 100, 100]} />
        <div>
          <b>{`${bandText(say, inn, worker)} ${worker.affection}`}</b>
          <Bar label={say(FRIENDSHIP.affection)} value={worker.affection} tone="bad" />
          <small>{say(FRIENDSHIP.work, { likes: STATION_NAMES[likes], hates: STATION_NAMES[hates] })}</small>
          <Act command={{ type: 'talk', who }} className="go">
            <Pixels name="icon/talk" />
            {wait > 0
              ? say(FRIENDSHIP.talkIn, { days: say(HOUSE.days, { count: wait }) })
              : say(FRIENDSHIP.talk)}
          </Act>
        </div>
      </div>
      {request ? (
        <RequestCard inn={inn} worker={worker} request={request} onThanks={thank} />
      ) : (
        thanks && (
          <p className="inn-card" role="status">
            <small>{say(FRIENDSHIP.quote, { words: wordsOf(say, inn, { text: thanks }) })}</small>
          </p>
        )
      )}
      <h3>{say(FRIENDSHIP.gifts)}</h3>
      <p className="inn-note">{say(noGifts ? REFUSALS[noGifts] : FRIENDSHIP.giftsAbout)}</p>
      <div className="inn-grid inn-gifts">
        {GIFT_IDS.map((gift) => (
          <Gift key={gift} inn={inn} worker={worker} gift={gift} onGiven={setEmotion} />
        ))}
      </div>
      <h3>{say(FRIENDSHIP.milestones)}</h3>
      <Milestones inn={inn} worker={worker} />
      <h3>{say(FRIENDSHIP.history)}</h3>
      <AffectionHistory history={worker.history} />
    </>
  );
}
