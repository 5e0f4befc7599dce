import { Figure, Line, Mirrored, Part, TONES, type Drawing } from '../../../../artkit/ink';
import { CloudWing } from './props/CloudWing';

function hexagon(halfWidth: number, halfHeight: number): string {
  const shoulder = halfWidth - halfHeight * 0.62;
  return `M${-halfWidth} 0L${-shoulder} ${-halfHeight}H${shoulder}L${halfWidth} 0L${shoulder} ${halfHeight}H${-shoulder}Z`;
}

export const drawings: Drawing[] = [
  {
    name: 'plaque',
    box: [-260, -42, 520, 84],
    use: 'picture',
    art: (
      <Figure ink={3.5}>
        <Mirrored>
          <CloudWing at={[160, 1]} />
        </Mirrored>
        <Part d={hexagon(172, 36)} {...TONES.gold} shadeBy={[0, -3]} />
        <Part d={hexagon(163, 29)} fill="#d62b38" shade={TONES.lantern.shade} shadeBy={[0, -8]} ink={2}>
          <Line d={hexagon(156, 24)} colour="#ff7a5c" width={1.5} />
        </Part>
      </Figure>
    ),
  },
];
