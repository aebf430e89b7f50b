import { foldersFor } from '../../src/store/folders.js';
import { Store } from '../../src/store/store.js';
import { scratchFolder } from './cli.js';

export const emptyStore = () => new Store(foldersFor(scratchFolder(), false));

export const shippedGames = () => emptyStore().games();
