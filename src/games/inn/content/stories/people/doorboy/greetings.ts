import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('doorboy', 'road', [
  say(
    'doorboy',
    'happy',
    'BOSS! The gate is held! No villains so far, but it’s early!',
    '報告東家！山門守住了！目前還沒有魔頭，不過時候還早！',
  ),
  say(
    'doorboy',
    'happy',
    'This hero has swept the step nine times! I can feel my inner power coming! Or it’s lunch!',
    '本少俠今天掃了九遍台階！丹田熱熱的，內力要來了！也可能是餓了！',
  ),
  say(
    'doorboy',
    'happy',
    '“A journey of a thousand miles is a really long way!” I think about that a LOT!',
    '「千里之行，真的很遠！」這句我常常拿來勉勵自己！',
  ),
  say(
    'doorboy',
    'surprised',
    'HALT! Who goes... oh, it’s you, Boss! Did I look fearsome? Be honest! No, don’t!',
    '站住！來者何……喔，是東家！我剛剛有沒有殺氣？說實話！不，還是不要說！',
  ),
  say(
    'doorboy',
    'happy',
    'Watch this! Whirlwind Broom! Ow! That’s the first half!',
    '看招！旋風掃葉！哎喲！這是上半招！',
  ),
  say(
    'doorboy',
    'happy',
    'Any wrongs to right today, Boss? Small ones are fine! I’ve got till supper!',
    '東家，今天有沒有不平可以讓我打？小的也行！我晚飯前都有空！',
  ),
]);
