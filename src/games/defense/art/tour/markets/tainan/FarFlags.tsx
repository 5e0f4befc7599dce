import type { ReactElement } from 'react';
import { INK, Lettering, Line, Part, Place, scatter, times } from '../../../../../../artkit/ink';

export const FLAG_COLOURS = ['#ff5a8a', '#ffc83c', '#48c8b8', '#ff7838', '#a878ff', '#f8e8e0', '#58a0ff'];
const FLAG_WORDS = ['雞排', '豆花', '魷魚', '碗粿', '蝦捲', '紅茶', '米糕', '果汁', '烤肉', '芒果', '滷味'];

/** The flags of the rows behind, too far off to be seen to move. */
export function FarFlags(): ReactElement {
  return (
    <>
      {times(38, (i) => {
        const [x, top] = [500 + i * 29 + scatter(i, -8, 8), scatter(i + 40, 100, 152)];
        const colour = FLAG_COLOURS[(i * 3) % 7] ?? INK;
        return (
          <Place key={i} at={[x, top]} turn={scatter(i + 80, -4, 4)} scale={scatter(i + 5, 0.72, 1)}>
            <Line d="M0 -5V150" colour="#38184c" width={2} />
            {i % 3 === 1 ? (
              <Part d="M1 0q16 -2 30 8q-14 6 -29 9ZM1 21q14 0 26 7q-12 5 -25 8Z" fill={colour} ink={1} />
            ) : (
              <>
                <Part d="M1 0h20q4 12 0 23t2 23H1Z" fill={colour} ink={1} />
                <Lettering
                  text={FLAG_WORDS[i % 11] ?? ''}
                  at={[11, 22]}
                  size={15}
                  vertical
                  spacing={2}
                  bold={0.6}
                  fill="#48184c"
                />
              </>
            )}
          </Place>
        );
      })}
    </>
  );
}
