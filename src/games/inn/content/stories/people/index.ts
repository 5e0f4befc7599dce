import type { EmployeeId } from '../../ids';
import type { Request, Story } from '../script';
import * as accountant from './accountant';
import * as chef from './chef';
import * as doorboy from './doorboy';
import * as guard from './guard';
import * as herbalist from './herbalist';
import * as manager from './manager';
import * as musician from './musician';
import * as runner from './runner';
import * as storyteller from './storyteller';
import * as waiter from './waiter';

export const PERSONAL: Record<EmployeeId, { STORIES: Story[]; REQUESTS: Request[] }> = {
  manager,
  chef,
  waiter,
  guard,
  runner,
  herbalist,
  storyteller,
  musician,
  accountant,
  doorboy,
};
