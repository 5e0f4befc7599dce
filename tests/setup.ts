import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach } from 'vitest';

fc.configureGlobal({ seed: 20260130 });
afterEach(cleanup);
