import { enemyText } from '../../../content/text/names';
import { ghost } from '../definitions';
import { small } from './build';

export const hungryGhost = ghost({ ...enemyText('ghost'), ...small('minion', 120, 2) });
export const red = ghost({ ...enemyText('red'), ...small('elite', 112, 4), drops: 'tofu' });
export const green = ghost({ ...enemyText('green'), ...small('elite', 112, 4), drops: 'pearl' });
export const blue = ghost({ ...enemyText('blue'), ...small('elite', 112, 4), drops: 'bloodCake' });

export const imp = ghost({
  id: 'imp',
  name: { en: 'Imp', zh: '小鬼' },
  about: { en: 'Small and quick, and it still costs you a food.', zh: '又小又快，一樣要吃掉一份食材。' },
  ...small('minion', 165, 1),
});
