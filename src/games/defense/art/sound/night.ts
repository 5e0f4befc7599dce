import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import type { Score, Section } from '../../../../artkit/synth/score';
import { nightBand, type NightPlayerName } from './nightBand';

/** About 140, chosen so that 176 beats last 75.52 s, a whole number of MP3 granules. */
const BPM = (176 * 60) / 75.52;

/** The hook: a 3 + 3 + 2 strut, two stamps, and a gap for the gongs to answer. */
const STRUT = '6,-.3 -.3. 23 53';
const HOOK = bars(
  `${STRUT} | 6. 6. . .`,
  `${STRUT} | 2. 2. . .`,
  `${STRUT} | 6. 6. 1'6 56`,
  '5-.3 -.2. 32 15, | 6,. 6,. . .',
);
const HOOK_CHORDS = '6 4 1 5 6 4 5 6';
const FOUR_ON_THE_FLOOR = 'X X X X';
const ROLLING_BASS = ".111 .111 .111 .11'1";
const ARPEGGIO = "151'5 351'5 151'5 3'1'53";

const DANCE: Section<NightPlayerName>['lines'] = {
  kick: FOUR_ON_THE_FLOOR,
  claps: '. X . X',
  hats: 'x.O. x.Ox x.O. xxOx',
  bass: ".1 .1 .1 .1'",
};

/** The temple band's replies in the gaps of the hook. */
const ANSWERS: Section<NightPlayerName>['lines'] = {
  gongs: bars('G . . . | . . ll L', '. . . . | . . ll L', rest(3), '. . ll G'),
  cymbals: bars('S . . . | . . cc S', '. . . . | . . cc S', rest(3), '. . cc S'),
  drums: bars(repeated(2, '. . . . | D D tt T'), '. . . . | D D . .', '. . . tttt | D D TtTt D'),
};

/** "The Prince Steps Out": temple techno in E minor, the mode on degree 6 of G, so the jingles in G fit it. */
export const night: Score<NightPlayerName> = {
  bpm: BPM,
  key: 67,
  reverbSeconds: 1.4,
  band: nightBand(164.81, BPM),
  sections: [
    // The procession turns into the street.
    {
      chords: '6 6 6 5',
      dynamics: [-1.5, 0],
      lines: {
        ...DANCE,
        kick: bars(repeated(3, FOUR_ON_THE_FLOOR), 'X X X .'),
        claps: bars(rest(2), '. X . X | . X xx XxXX'),
        pump: '1 1 1 1',
        suona: '/6, - - 3 | ~6 - >6 - | . . . . | . . . 21',
        drums: bars(rest(2), 'D..d ..D. tt T | D..d ..D. tttt TT'),
        gongs: 'G . . . | g . . . | l l l l | l l L .',
        cymbals: 'S . . . | . . . . | .c .c .c .c | .c .c S .',
      },
    },
    // The suona struts the hook.
    {
      chords: HOOK_CHORDS,
      dynamics: [-0.5, -0.5],
      lines: { ...DANCE, ...ANSWERS, suona: HOOK, pump: '1 1 1 1' },
    },
    // The synthesiser shows off a step and the pipa copies it.
    {
      chords: '2 2 6 6 4 4 5 5',
      dynamics: [-1.5, -0.5],
      lines: {
        ...DANCE,
        lead: bars(
          '.2 2.2. 35 32 | 6, . . .',
          '.3 3.3. 56 53 | 1 . . .',
          ".6 6.6. 1'6 53 | 5-.6 -.1'. 6 .",
          "5-.6 -.1'. 2' 1'6 | 5 - - .",
        ),
        pipa: bars(". . . . | .2' 2'.2'. 1'6 56", ". . . . | .3' 3'.3'. 2'1' 6", rest(3), ". 2'1'65 ~2' -"),
        bass: "1..1 ..1. .1 1'.1.",
        yueqin: ".5 .1' .5 .1'",
        blocks: 'O..k ..k. o. kk',
        drums: bars(rest(3), '. . .t tt', rest(3), '. . tttt DD'),
      },
    },
    // The truck falls quiet while the palanquin passes in incense smoke.
    {
      chords: '6 4 1 5 6 4 2 5',
      dynamics: [-4, -2.5],
      lines: {
        dizi: bars(
          "/6 - -3' - | ^2' -3' 1' 6",
          "5 - -1' 2'3' | ~2' - - .",
          "/6 - -3' - | ^5' -6' 5' 3'",
          "2' -3' ^2'1' 6 | ~5 - - .",
        ),
        arpeggio: ARPEGGIO,
        guzheng: "1351' 3' . 5",
        sheng: '5 - - -',
        bass: '1 -1 - 1',
        kick: bars(rest(4), repeated(4, 'x . x .')),
        drums: 'D . . .d | d . t .',
        blocks: 'o o o o',
        gongs: bars('G . . .', rest(3)),
      },
    },
    // Everyone winds up, then holds a breath.
    {
      chords: '4 4 5 5',
      dynamics: [-3, 0.5],
      lines: {
        lead: "6,-.3 -.3. . . | 1-.5 -.5. . . | 2-.6 -.6. 2-.6 -.6. | 5.5. 6.6. 1'1'2'2' .",
        arpeggio: bars(repeated(3, ARPEGGIO), "151'5 351'5 151'5 ."),
        bass: bars(repeated(3, '11 11 11 11'), '1111 1111 1111 .'),
        kick: bars(repeated(3, FOUR_ON_THE_FLOOR), 'Xx Xx Xx .'),
        claps: '. X . X | x X x X | xx Xx xx Xx | Xxxx Xxxx XXXX .',
        drums: bars(rest(2), 'Dt Dt Dt Dt | Dttt Dttt TTTT .'),
        gongs: bars(rest(3), '. . . L'),
        riser: bars(rest(2), 'X . . .', rest(1)),
      },
    },
    // The hook at full power, the suona crowing over the synthesiser.
    {
      chords: HOOK_CHORDS,
      dynamics: [0, 0],
      lines: {
        ...DANCE,
        ...ANSWERS,
        lead: HOOK,
        suona: bars(
          "/6 - - 1'2' | 3'. 3'. . .",
          "/2' - -1' 65 | 5. 5. . .",
          "/6 - - 1'2' | 3'. 3'. ^3'2' 1'6",
          "2'-.1' -.6. 5 35 | 6. >6 . .",
        ),
        bass: ROLLING_BASS,
        pump: '1 1 1 1',
        arpeggio: ARPEGGIO,
      },
    },
    // The giant puppets dance to drums and bass alone.
    {
      chords: '6 6 4 5',
      dynamics: [-0.5, -0.5],
      lines: {
        ...DANCE,
        bass: ROLLING_BASS,
        drums: 'D..t ..T. tt T | D..t ..T. tttt D | D..t ..T. tt T | DttD ttDt TtTt DD',
        gongs: '. . ll L | . . .l L | . . ll L | l..l ..l. L .',
        cymbals: 'C..c ..C. . c',
        blocks: 'K.kk K.kk K.kk Kk',
      },
    },
  ],
};
