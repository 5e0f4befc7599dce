import { useViewport } from '../../../platform/viewport';

export const useTouchScreen = (): boolean => useViewport(({ layout }) => layout !== 'fixed');
