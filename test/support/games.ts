import { foldersFor } from '../../src/store/folders.js';
import { Library } from '../../src/store/library.js';
import { scratchFolder } from './cli.js';

export const emptyLibrary = () => new Library(foldersFor(scratchFolder(), false));

export const shippedGames = () => emptyLibrary().games();
