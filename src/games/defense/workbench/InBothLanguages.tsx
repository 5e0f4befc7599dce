import type { ReactElement, ReactNode } from 'react';
import { LanguageContext } from '../../../platform/language';
import { LANGUAGES } from '../../../platform/settings';

export function InBothLanguages({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactElement[] {
  return LANGUAGES.map((language) => (
    <div key={language} lang={language} className={className}>
      <LanguageContext value={language}>{children}</LanguageContext>
    </div>
  ));
}
