/** Where emulators listen on loopback, for their first few instances. Of two ports of one emulator, the earlier is used. */
export const EMULATOR_PORTS: readonly number[] = Object.values({
  muMu: [16384, 16416, 16448, 16480, 7555],
  ldPlayer: [5555, 5557, 5559, 5561],
  blueStacks: [5565, 5575, 5585],
  nox: [62001, 62025, 62026],
  mEmu: [21503, 21513],
}).flat();
