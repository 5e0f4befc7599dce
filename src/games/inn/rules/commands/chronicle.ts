import { closingOf } from '../chronicle';
import { rule } from './rule';

export const CHRONICLE_COMMANDS = {
  seeMonth: rule<{ month: number }>({
    refuse: (inn, { month }) => closingOf(inn, month)?.seen !== false && 'already',
    run(inn, { month }) {
      const closing = closingOf(inn, month)!;
      inn.chronicle = inn.chronicle.map((entry) => (entry === closing ? { ...closing, seen: true } : entry));
    },
  }),
};
