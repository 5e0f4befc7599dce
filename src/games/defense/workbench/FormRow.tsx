import type { ComponentProps, ReactElement } from 'react';
import { Tabs } from '../../../ui/fields';

/** One of the sandbox's rows of choices, with its label in sight. */
export function FormRow<Value extends string | number>(
  props: ComponentProps<typeof Tabs<Value>>,
): ReactElement {
  return (
    <div className="form-row">
      <b>{props.label}</b>
      <Tabs {...props} />
    </div>
  );
}
