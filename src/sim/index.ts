export { COSTS, type Costs } from './costs.js';
export { SimulatedPhone } from './phone.js';
export type { TouchEvent } from './screen/surface.js';
export { DirectServer } from './wire/direct-server.js';
