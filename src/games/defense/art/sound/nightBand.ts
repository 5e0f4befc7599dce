import {
  clap,
  hiHat,
  kick,
  riser,
  synthBass,
  synthBlip,
  synthLead,
  synthPump,
} from '../../../../artkit/synth/electronic';
import type { Drummer, PitchedPlayer } from '../../../../artkit/synth/score';
import { templeBand, type PlayerName } from './band';

type Machine = 'kick' | 'claps' | 'hats' | 'riser' | 'lead' | 'arpeggio' | 'pump';
export type NightPlayerName = PlayerName | Machine;

/** The temple band behind a sound truck, whose synthesiser takes over the bass. The riser lasts two bars. */
export function nightBand(homeHz: number, bpm: number): Record<NightPlayerName, PitchedPlayer | Drummer> {
  const centre = { sequenced: true, pan: 0 };
  const accompanist = { ...centre, followsChords: true };
  return {
    ...templeBand(homeHz, -0.5),
    bass: { ...accompanist, voice: synthBass, octave: -2, level: -4, reverb: 0.03 },
    lead: { ...centre, voice: synthLead, octave: 0, level: -2, pan: -0.15, reverb: 0.4 },
    arpeggio: { ...accompanist, voice: synthBlip, octave: 0, level: -10, pan: 0.5, reverb: 0.5 },
    pump: { ...accompanist, voice: synthPump, octave: -1, level: -9, pan: -0.35, reverb: 0.3 },
    // Every machine calls its main stroke x; o is the open hi-hat.
    kick: { ...centre, kit: { x: kick(homeHz / 3) }, level: -3.5, reverb: 0.02 },
    claps: { ...centre, kit: { x: clap() }, level: -12, reverb: 0.35 },
    hats: { ...centre, kit: { x: hiHat(0.05), o: hiHat(0.2) }, level: -15, pan: -0.3, reverb: 0.1 },
    riser: { ...centre, kit: { x: riser((8 * 60) / bpm) }, level: -10, reverb: 0.5 },
  };
}
