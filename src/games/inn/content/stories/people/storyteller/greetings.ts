import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('storyteller', 'lobby', [
  say(
    'storyteller',
    'happy',
    'But soft! Who comes? A step on the boards, a shadow at the door... it is the keeper of the inn! And what befell next, none can say!',
    '且慢！只聽腳步聲響，人影一晃，來者何人？正是本店東家！後事如何，無人知曉！',
  ),
  say(
    'storyteller',
    'normal',
    'You find this old tongue between two chapters, gentle listener, like a ferryman between two banks. Is that a jug I see?',
    '看官來得巧，老朽正在兩回書之間，好比船到江心。咦，那邊可是一把酒壺？',
  ),
  say(
    'storyteller',
    'happy',
    'Of my breakfast, much might be told! But that is a tale for a longer night.',
    '提起老朽今日這頓早飯，那真是一言難盡！此是後話，按下不表。',
  ),
  say(
    'storyteller',
    'surprised',
    'Lo, the sun climbs, the kettle sings, and all is peace! Little do they suspect!',
    '但見日上三竿，茶煙裊裊，好一派太平光景！殊不知哪，殊不知！',
  ),
  say(
    'storyteller',
    'sad',
    'Alas for the hero I left in a well last night! But he is young, and the water is not deep.',
    '可嘆昨夜那位好漢，還讓老朽擱在井裡！所幸他年輕力壯，井水也不深。',
  ),
  say(
    'storyteller',
    'happy',
    'Our tale now divides in two! You to your accounts, and I to a nap, and we shall see who fares the better!',
    '花開兩朵，各表一枝！您去對帳，老朽去打盹，且看哪一枝開得好！',
  ),
]);
