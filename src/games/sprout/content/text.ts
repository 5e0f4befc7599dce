import type { TextTable } from '../../../kernel/text';

export const SPROUT_TEXT = {
  'garden.title': { en: 'The Sprout', zh: '豆芽小盆栽' },
  'garden.back': { en: 'Back to the street', zh: '回到街上' },
  'garden.play': { en: 'Play for water', zh: '去玩一局' },
  'garden.picture': { en: 'Your plant: {{stage}}', zh: '你的盆栽：{{stage}}' },
  'garden.pages': { en: 'What the harvests brought', zh: '收成的成果' },
  'garden.how': {
    en: 'Every game you finish waters it: the further you get, the more. It never wilts.',
    zh: '每玩完一局就會澆一次水，表現越好，水越多。放著也不會枯萎。',
  },
  'garden.visit': { en: 'Visit the sprout', zh: '去看豆芽' },

  'stage.seed.name': { en: 'Seed', zh: '種子' },
  'stage.sprout.name': { en: 'Sprout', zh: '發芽' },
  'stage.seedling.name': { en: 'Seedling', zh: '小苗' },
  'stage.lush.name': { en: 'Lush', zh: '茂盛' },
  'stage.flower.name': { en: 'In flower', zh: '開花' },

  'water.poured': { en: '+{{count}} water', zh: '澆水 +{{count}}' },
  'water.earlier': { en: 'Earlier games’ water first…', zh: '先澆之前存下的水……' },
  'water.progress': { en: 'Growth toward the next stage', zh: '距離下一階段的進度' },
  'water.needed': { en: '{{count}} more water to the next stage', zh: '再澆 {{count}} 點水就進入下一階段' },
  'water.full': { en: 'Here it comes…', zh: '要長大了……' },
  'water.ripe': { en: 'Ready to harvest!', zh: '可以收成了！' },
  'water.spare': {
    en: 'Ready to harvest! {{count}} water is saved for the next seed.',
    zh: '可以收成了！多的 {{count}} 點水會留給下一顆種子。',
  },

  'harvest.do': { en: 'Harvest', zh: '收成' },
  'harvest.done': {
    en: 'The flower is in your album, and a new seed is in the pot.',
    zh: '花收進相簿了，盆裡也種下新的種子。',
  },
  'harvest.gift': { en: 'New on your stalls: {{name}}!', zh: '攤位多了新裝飾：{{name}}！' },

  'album.tab': { en: 'Album', zh: '相簿' },
  'album.empty': { en: 'Each flower that you harvest is kept here.', zh: '收成的每一朵花，都會留在這裡。' },
  'album.number': { en: 'No. {{count}}', zh: '第 {{count}} 株' },
  'album.newer': { en: 'Newer', zh: '較新' },
  'album.older': { en: 'Older', zh: '較舊' },
  'flower.peach': { en: 'Peach blush', zh: '桃花粉' },
  'flower.gold': { en: 'Egg yolk', zh: '蛋黃金' },
  'flower.violet': { en: 'Taro violet', zh: '芋頭紫' },
  'flower.scarlet': { en: 'Lantern red', zh: '燈籠紅' },
  'flower.sky': { en: 'Morning blue', zh: '晴空藍' },
  'flower.snow': { en: 'Tofu white', zh: '豆花白' },
  'flower.orange': { en: 'Papaya', zh: '木瓜橘' },
  'flower.magenta': { en: 'Dragon fruit', zh: '火龍果紅' },

  'decor.tab': { en: 'Stall decorations', zh: '攤位裝飾' },
  'decor.locked': { en: 'Harvest {{count}}', zh: '第 {{count}} 次收成' },
  'decor.out': { en: 'On show', zh: '擺出中' },
  'decor.away': { en: 'Put away', zh: '已收起' },
} as const satisfies TextTable;
