const SDK_LEVELS = new Map([
  [6, 23],
  [7, 24],
  [8, 26],
  [8.1, 27],
  [9, 28],
  [10, 29],
  [11, 30],
  [12, 31],
  [13, 33],
  [14, 34],
  [15, 35],
  [16, 36],
]);

export function systemProperties(android: number, serial: string): Map<string, string> {
  const sdk = SDK_LEVELS.get(android);
  if (!sdk)
    throw new RangeError(`android must be one of ${[...SDK_LEVELS.keys()].join(', ')}, not ${android}`);
  // Up to 8.1 releases had a minor number, and 8 a third part.
  const release = android >= 9 ? `${android}` : `${android.toFixed(1)}${android >= 8 ? '.0' : ''}`;
  return new Map([
    ['ro.build.version.release', release],
    ['ro.build.version.sdk', `${sdk}`],
    ['ro.product.brand', 'generic'],
    ['ro.product.cpu.abi', 'arm64-v8a'],
    ['ro.product.device', 'simulated'],
    ['ro.product.manufacturer', 'Generic'],
    ['ro.product.model', 'Simulated Phone'],
    ['ro.product.name', 'simulated'],
    ['ro.serialno', serial],
    ['sys.boot_completed', '1'],
  ]);
}
