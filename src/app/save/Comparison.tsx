import type { ReactElement } from 'react';
import { useSay } from '../../platform/language';
import { sectionOf, type Save } from '../../platform/save/format';
import { useText } from '../useText';
import { SAVE_OWNERS } from './owners';

/** The save in use beside the one that would replace it. */
export function Comparison({ present, incoming }: { present: Save; incoming: Save }): ReactElement {
  const t = useText();
  const say = useSay();
  const cell = (fact: string | number): ReactElement => <td>{fact === '' ? t('save.none') : fact}</td>;
  return (
    <table className="facts">
      <thead>
        <tr>
          <th>{t('save.what')}</th>
          <th>{t('save.present')}</th>
          <th>{t('save.incoming')}</th>
        </tr>
      </thead>
      <tbody>
        {SAVE_OWNERS.flatMap(({ section, facts }) =>
          facts.map((fact) => (
            <tr key={fact.label.en}>
              <th scope="row">{say(fact.label)}</th>
              {cell(fact.of(sectionOf(present, section)))}
              {cell(fact.of(sectionOf(incoming, section)))}
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}
