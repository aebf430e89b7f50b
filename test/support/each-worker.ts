// This runs before each test file, but what it imports is loaded once a worker.
import './own-environment.js';
import './steady-clock.js';
