import { bigGong, cymbal, smallGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Drummer, PitchedPlayer } from '../../../../artkit/synth/score';
import { daruan, guzheng, pipa, yueqin } from '../../../../artkit/synth/strings';
import { dizi, sheng, suona } from '../../../../artkit/synth/winds';

export type PlayerName =
  | 'suona'
  | 'dizi'
  | 'pipa'
  | 'guzheng'
  | 'yueqin'
  | 'sheng'
  | 'bass'
  | 'drums'
  | 'blocks'
  | 'cymbals'
  | 'gongs';

/** The temple band, with gongs and blocks tuned to the piece's home note (given in the octave below middle C). */
export function templeBand(
  homeHz: number,
  percussionLevel: number,
): Record<PlayerName, PitchedPlayer | Drummer> {
  const drummer = (kit: Drummer['kit'], level: number, pan: number, reverb: number): Drummer => ({
    kit,
    level: level + percussionLevel,
    pan,
    reverb,
  });
  return {
    suona: { voice: suona, octave: 0, level: 0, pan: 0.12, reverb: 0.3 },
    dizi: { voice: dizi, octave: 0, level: -0.5, pan: -0.2, reverb: 0.4 },
    pipa: { voice: pipa, octave: 0, level: -2, pan: 0.35, reverb: 0.3 },
    guzheng: { voice: guzheng, octave: -1, followsChords: true, level: -6.5, pan: -0.5, reverb: 0.4 },
    yueqin: { voice: yueqin, octave: -1, followsChords: true, level: -8.5, pan: 0.55, reverb: 0.2 },
    sheng: { voice: sheng, octave: -1, followsChords: true, level: -12, pan: -0.35, reverb: 0.5 },
    bass: { voice: daruan, octave: -2, followsChords: true, level: -4.5, pan: 0, reverb: 0.05 },
    // d: big drum, t: small drum.
    drums: drummer({ d: tanggu(98, 0.38), t: tanggu(220, 0.2) }, -5.5, 0, 0.2),
    // k: high woodblock, o: hollow temple block.
    blocks: drummer({ k: woodblock(homeHz * 8, 0.06), o: woodblock(homeHz * 4, 0.11) }, -14, -0.45, 0.25),
    // c: choked, s: left to ring.
    cymbals: drummer({ c: cymbal(0.13), s: cymbal(0.9) }, -15, 0.4, 0.25),
    // g: big gong, l: small gong.
    gongs: drummer({ g: bigGong(homeHz), l: smallGong(homeHz * 4) }, -8, -0.15, 0.35),
  };
}
