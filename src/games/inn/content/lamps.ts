/** The centre of each lantern in a room's picture. The art is drawn to these. */
export const LAMPS: Record<'lobby' | 'kitchen' | 'storage' | 'rooms', [x: number, y: number][]> = {
  lobby: [
    [36, 116],
    [91, 89],
    [174, 47],
    [260, 47],
    [337, 86],
    [387, 111],
  ],
  kitchen: [
    [89, 90],
    [197, 36],
    [307, 71],
    [379, 107],
  ],
  storage: [
    [91, 89],
    [151, 59],
    [305, 70],
    [369, 102],
  ],
  rooms: [
    [55, 107],
    [105, 82],
    [197, 36],
    [321, 78],
  ],
};
