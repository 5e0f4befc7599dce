import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('guard', 'yard', [
  say('guard', 'normal', 'All quiet. One beetle. Let him through.', '沒事。來了隻甲蟲。放行了。'),
  say('guard', 'happy', 'Sun’s on this bit. Saved it. Stand here.', '這塊有太陽。給你留的。站這兒。'),
  say('guard', 'normal', 'Boss. Eaten? Good. Me too. Twice.', '東家。吃了？好。俺也是。兩回。'),
  say('guard', 'normal', 'Gate squeaked. Fixed it. Miss it now.', '門軸叫。修好了。有點想它。'),
  say('guard', 'sad', 'Mind your feet. Snail. Long way to go.', '小心腳。蝸牛。牠路還遠。'),
  say('guard', 'happy', 'Nothing to say. Glad you came.', '俺沒啥要說。你來，挺好。'),
]);
