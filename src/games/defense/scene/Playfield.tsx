import 'pixi.js/unsafe-eval';
import { Application, extend, useApplication } from '@pixi/react';
import { Container, ParticleContainer, Sprite } from 'pixi.js';
import { memo, useEffect, useRef, useState, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { reportFault } from '../../../platform/faults';
import { STAGE } from '../../../platform/viewport';
import { tableOf } from '../content/ids';
import { usePlayfield } from '../store';
import { loadOpening, looped } from './atlas';
import { LAYER_NAMES } from './frame';
import { ParticleLayer, SpriteLayer } from './layers';
import { runPlayfield } from './runPlayfield';
import { Scene } from './Scene';
import { conductMusic } from './sound';

extend({ Container, ParticleContainer, Sprite });

// Pixi fetches its renderer as it starts, and @pixi/react gives no way to catch that failing.
addEventListener('vite:preloadError', ({ payload }) => {
  if (!usePlayfield.getState().ready) reportFault('download', payload);
});

const EVERYTHING_MOVES = { position: true, vertex: true, rotation: true, uvs: true, color: true };

/** React declares the layers once. What moves inside them is pooled and painted from the ticker. */
function Layers(): ReactElement {
  const { app } = useApplication();
  const worldRef = useRef<Container>(null);

  useEffect(() => {
    const world = worldRef.current!;
    const layers = tableOf(LAYER_NAMES, (name) => {
      const container = world.getChildByLabel(name, true)!;
      return container instanceof ParticleContainer
        ? new ParticleLayer(container)
        : new SpriteLayer(container);
    });
    const stopPlayfield = runPlayfield(app, new Scene(layers, world));
    const stopMusic = conductMusic();
    usePlayfield.setState({ ready: true });
    return () => {
      stopPlayfield();
      stopMusic();
    };
  }, [app]);

  return (
    <pixiContainer ref={worldRef} label="world" isRenderGroup>
      <pixiContainer label="background">
        <pixiSprite label="backdrop" texture={looped('backdrop')} anchor={0} blendMode="none" />
        <pixiContainer label="street" />
        <pixiContainer label="ground" />
      </pixiContainer>
      <pixiContainer label="game">
        <pixiContainer label="booths" />
        <pixiContainer label="foodDrops" />
        <pixiContainer label="player" />
        <pixiContainer label="enemies" />
        <pixiContainer label="flashes" blendMode="add" />
        <pixiContainer label="bullets" />
        <pixiContainer label="effects" />
        <pixiParticleContainer
          label="particles"
          texture={looped('fx/dot')}
          dynamicProperties={EVERYTHING_MOVES}
        />
      </pixiContainer>
    </pixiContainer>
  );
}

function hasWebGl2(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** The one Pixi application. It stays mounted, and never renders twice: either would leak its context. */
export default memo(function Playfield(): ReactElement | null {
  const [loaded, setLoaded] = useState(false);

  useEffect(() => {
    if (!hasWebGl2()) return reportFault('noWebGl');
    loadOpening().then(
      () => setLoaded(true),
      (error: unknown) => reportFault('download', error),
    );
  }, []);

  if (!loaded) return null;
  return (
    <Application
      {...STAGE}
      preference="webgl"
      background={0x1a0d24}
      resolution={0.1}
      autoStart={false}
      // The backdrop covers everything.
      clearBeforeRender={false}
      skipExtensionImports
    >
      {/* A boundary outside the Pixi tree does not see its errors. */}
      <ErrorBoundary fallback={null} onError={(error) => reportFault('crash', error)}>
        <Layers />
      </ErrorBoundary>
    </Application>
  );
});
