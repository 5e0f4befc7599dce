import fc from 'fast-check';
import { afterEach } from 'vitest';

fc.configureGlobal({ seed: 20260130 });

if (typeof document !== 'undefined') {
  await import('@testing-library/jest-dom/vitest');
  afterEach((await import('@testing-library/react')).cleanup);
}
