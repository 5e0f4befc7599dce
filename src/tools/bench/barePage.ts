import { Application, Assets, Sprite, Spritesheet, type Texture } from 'pixi.js';
import sheetData from '../../games/defense/baked/art/opening.json';
import sheetUrl from '../../games/defense/baked/art/opening.webp';

// The yardstick: Pixi alone, moving `?sprites=N` sprites of the game's own atlas.

const count = Number(new URLSearchParams(location.search).get('sprites'));

async function start(): Promise<void> {
  const app = new Application();
  await app.init({ width: 1920, height: 1080, resolution: innerWidth / 1920, preference: 'webgl' });
  app.canvas.style.width = '100%';
  document.body.append(app.canvas);
  const textures = await new Spritesheet(await Assets.load<Texture>(sheetUrl), sheetData).parse();

  const sprites = Array.from({ length: count }, (_, index) => {
    const sprite = new Sprite(textures[index % 3 === 0 ? 'ghost/walk/0' : 'shot/normal/0']);
    sprite.position.set((index * 97) % 1920, 214 + ((index * 53) % 612));
    return app.stage.addChild(sprite);
  });
  app.ticker.add(() => {
    for (const sprite of sprites) sprite.x = (sprite.x + 3) % 1920;
  });
  document.title = 'ready';
}

void start();
