// A thread does not inherit the TypeScript loader of tsx or vitest. The build leaves this file out.
import { register } from 'tsx/esm/api';

register();
await import('./worker.ts');
