import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { INCOMES, RUNNING_COSTS, type Account } from '../content/ids';
import { HOUSE } from '../content/text/house';
import { TODAY } from '../content/text/panels';
import { DAY, HOUR } from '../content/time';
import { profitOf, totalOf } from '../rules/ledger';
import type { InnSave } from '../saveSection';
import type { Inn } from '../state';
import { callsOf } from './Calls';
import { Pixels } from './parts';
import { figure, signed, useSay } from './text';

interface AwayReportProps {
  inn: Inn;
  before: NonNullable<InnSave['before']>;
  onClose: () => void;
}

export function AwayReport({ inn, before, onClose }: AwayReportProps): ReactElement {
  const say = useSay();
  const minutes = inn.minute - before.minute;
  const moved = (accounts: readonly Account[]): string =>
    signed(totalOf(inn.ledger.total, accounts) - totalOf(before.total, accounts));
  const rows = [
    ['icon/seat', HOUSE.served, figure(inn.tally.served - before.tally.served)],
    ['mood/angry', HOUSE.lost, figure(inn.tally.lost - before.tally.lost)],
    ['icon/bed', HOUSE.lodgers, figure(inn.tally.lodgers - before.tally.lodgers)],
    ['icon/reputation', HOUSE.reputation, `${before.reputation.toFixed(1)} → ${inn.reputation.toFixed(1)}`],
    ['mood/coin', HOUSE.income, moved(INCOMES)],
    ['icon/basket', HOUSE.costs, moved(RUNNING_COSTS)],
    ['icon/gold', HOUSE.profit, signed(profitOf(inn.ledger.total) - profitOf(before.total))],
    ['mood/alert', HOUSE.waiting, figure(callsOf(inn).length)],
  ] as const;
  const footer = (
    <Button look="primary" onClick={onClose}>
      {say(HOUSE.carryOn)}
    </Button>
  );
  return (
    <Panel title={say(HOUSE.away)} width={880} footer={footer} onBack={onClose}>
      <p className="centred">
        {say(HOUSE.awayDays, { days: Math.floor(minutes / DAY), hours: Math.floor((minutes % DAY) / HOUR) })}
      </p>
      <table className="facts inn-report">
        <tbody>
          {rows.map(([icon, label, value]) => (
            <tr key={icon}>
              <th scope="row">
                <Pixels name={icon} /> {say(label)}
              </th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {inn.owed > 0 && <p className="problem centred">{say(TODAY.owed)}</p>}
      <p className="note centred">{say(HOUSE.awayLimit)}</p>
    </Panel>
  );
}
