import { STAGE, useViewport } from '../../../../platform/viewport';

export interface SceneSize {
  width: number;
  height: number;
}

/** A scene fills the stage, except on an upright tablet, where it is a band across the middle. */
export function useSceneSize(): SceneSize {
  const { layout, stage } = useViewport();
  return { width: stage.width, height: layout === 'tall' ? STAGE.height : stage.height };
}
