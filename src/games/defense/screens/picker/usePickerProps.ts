import { useDefense } from '../../store';
import type { UpgradePickerProps } from './UpgradePicker';

export function usePickerProps(): Pick<UpgradePickerProps, 'offers' | 'owned' | 'wave' | 'rules'> {
  return {
    offers: useDefense((state) => state.offers),
    owned: useDefense((state) => state.upgrades),
    wave: useDefense((state) => state.wave.wave),
    rules: useDefense((state) => state.rules),
  };
}
