import { spawnSync } from 'node:child_process';
import { type Board, countTiles } from '../src/puzzle/board.js';
import type { Solution } from '../src/puzzle/solve.js';
import { neighbours, tileCells } from './solver-boards.js';

type Status = Solution['status'];

/**
 * The usual solver, done well: extend the head, tightest tile first, and turn back when a tile is out
 * of reach or two are dead ends.
 */
export function prunedSearch(board: Board, timeoutMs: number): Status {
  const deadline = performance.now() + timeoutMs;
  const free = [...board.tiles];
  const around = free.map((_, cell) =>
    neighbours(cell, board.rows, board.columns).filter((next) => free[next]),
  );
  const exits = (cell: number): number => around[cell].reduce((sum, next) => sum + Number(free[next]), 0);
  const seenAt = new Float64Array(free.length);
  let visit = 0;

  const canFinish = (head: number, left: number): boolean => {
    const queue = [head];
    let deadEnds = 0;
    visit++;
    for (const cell of queue) {
      for (const next of around[cell]) {
        if (!free[next] || seenAt[next] === visit) continue;
        seenAt[next] = visit;
        queue.push(next);
        if (exits(next) + Number(cell === head) < 2 && ++deadEnds > 1) return false;
      }
    }
    return queue.length > left;
  };

  const extend = (head: number, left: number): Status => {
    if (left === 0) return 'solved';
    if (performance.now() > deadline) return 'timeout';
    free[head] = false;
    const moves = canFinish(head, left) ? around[head].filter((next) => free[next]) : [];
    for (const next of moves.sort((a, b) => exits(a) - exits(b))) {
      const status = extend(next, left - 1);
      if (status !== 'unsolvable') return status;
    }
    free[head] = true;
    return 'unsolvable';
  };

  return extend(board.start[0] * board.columns + board.start[1], countTiles(board) - 1);
}

/** Two links at every tile, and all reached. Undirected links are many times faster here than moves. */
const ENCODING = `
{ link((R,C),(R+1,C)) } :- tile((R,C)), tile((R+1,C)).
{ link((R,C),(R,C+1)) } :- tile((R,C)), tile((R,C+1)).
1 { end((R,C)) : tile((R,C)), start((SR,SC)), size(N), (R+C+SR+SC+N) \\ 2 = 1 } 1.
:- tile(A), not 2 { link(A,B); link(B,A); start(A); end(A) } 2.
reached(A) :- start(A).
reached(B) :- reached(A), link(A,B).
reached(A) :- reached(B), link(A,B).
:- tile(A), not reached(A).
#show.`;

export function hasClingo(): boolean {
  return spawnSync('clingo', ['--version']).status === 0;
}

/** The time is clingo's own figure for grounding and solving, without the start of its process. */
export function runClingo(board: Board, timeoutMs: number): { status: Status; ms: number } {
  const facts = tileCells(board).map((cell) => `tile((${cell})).`);
  const input = `${facts.join('')} start((${board.start})). size(${facts.length}).${ENCODING}`;
  const flags = ['--outf=2', `--time-limit=${Math.ceil(timeoutMs / 1000)}`];
  const { Result, Time } = JSON.parse(spawnSync('clingo', flags, { input, encoding: 'utf8' }).stdout);
  const statuses: Record<string, Status> = { SATISFIABLE: 'solved', UNSATISFIABLE: 'unsolvable' };
  return { status: statuses[Result] ?? 'timeout', ms: Time.Total * 1000 };
}
