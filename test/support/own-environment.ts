// Removing a real variable can crash sharp's threads as they read one, so tests change a copy.
const real = process.env;
process.env = { ...real };

/** Node reads this one natively. Replacing a value is safe. */
export function setRealHome(home?: string) {
  if (home && real.HOME) real.HOME = home;
}
