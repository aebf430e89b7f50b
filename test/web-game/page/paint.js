function fillDisc({ pen }, { x, y }, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

function stroke({ pen }, points, width, colour) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineCap: 'round', lineJoin: 'round' });
  pen.stroke();
}

function shapeOf(board, cell) {
  const { look, unit } = board;
  const { x, y } = board.onCanvas(cell);
  const shape = new Path2D();
  if (look.tiles === 'dots' && cell.symbol !== '.') {
    const share = cell.symbol === '#' ? 1 - look.gap : Math.max(0.62, 1 - look.gap);
    shape.arc(x, y, (unit * share) / 2, 0, 2 * Math.PI);
    return shape;
  }
  const gap = unit * Math.min(look.gap, 0.25);
  const [width, height] = [board.cellWidth - gap, board.cellHeight - gap];
  shape.roundRect(x - width / 2, y - height / 2, width, height, unit * look.corner);
  return shape;
}

function paintFace(board, cell, colour) {
  const { pen, look } = board;
  pen.save();
  if (look.shadowed) Object.assign(pen, { shadowColor: '#0005', shadowBlur: 4, shadowOffsetY: 2 });
  pen.fillStyle = colour;
  pen.fill(shapeOf(board, cell));
  pen.restore();
}

function paintOutline(board, cell) {
  const { pen, look } = board;
  const lineWidth = Math.min(look.ruleWidth, look.tiles === 'ruled' ? 3 : 2);
  Object.assign(pen, { lineWidth, strokeStyle: look.palette.rule, lineJoin: 'miter' });
  pen.stroke(shapeOf(board, cell));
}

function paintHole(board, cell) {
  const { pen, look, unit } = board;
  const { x, y } = board.onCanvas(cell);
  const slash = (shift, reach, lean, width) => {
    const ends = [-reach, reach].map((way) => ({ x: x + shift + way * lean, y: y + way }));
    stroke(board, ends, width, look.palette.holeMark);
  };
  if (look.holes === 'block') return paintFace(board, cell, look.palette.block);
  if (look.holesBacked) paintFace(board, cell, look.palette.tile);
  pen.save();
  pen.clip(shapeOf(board, cell));
  if (look.holes === 'cross') for (const lean of [-1, 1]) slash(0, unit * 0.23, lean, unit * 0.06);
  else for (let step = -9; step <= 9; step++) slash(step * unit * 0.2, unit, -1, unit * 0.04);
  pen.restore();
}

/** How the start or the goal is marked, or nothing for any other tile. */
function markOf({ start, goal, lettersColoured, palette }, { symbol }) {
  if (symbol === '#') return undefined;
  const [kind, colour] = symbol === 'S' ? [start, palette.start] : [goal, palette.goal];
  const letter = { letter: 'S', G: 'G', E: 'E' }[kind];
  return { colour, letter, disc: kind === 'disc', fillsTile: letter ? lettersColoured : kind === 'colour' };
}

function paintMark(board, cell, { colour, letter, disc, fillsTile }, underLine) {
  const { pen, look, unit } = board;
  const centre = board.onCanvas(cell);
  if (disc) {
    const radius = unit * (look.tiles === 'dots' ? 0.21 : 0.29);
    if (underLine) fillDisc(board, centre, radius + 2, '#fff');
    fillDisc(board, centre, radius, colour);
  }
  if (!letter) return;
  pen.font = `bold ${Math.round(unit * 0.46)}px ${look.font}`;
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  pen.fillStyle = fillsTile ? '#fff' : look.palette.letter;
  pen.fillText(letter, centre.x, centre.y + unit * 0.03);
}

export function paint(board, line) {
  const { pen, look, unit, canvas, cells, tiles } = board;
  const { palette } = look;
  const drawn = line.length > 1 ? line : [];
  const drawnHoles = look.holes === 'blank' ? [] : cells.filter(({ symbol }) => symbol === '.');
  const ends = tiles.filter((tile) => markOf(look, tile));
  const filledEnds = ends.filter((tile) => markOf(look, tile).fillsTile);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (const hole of drawnHoles) paintHole(board, hole);
  for (const tile of tiles) {
    const plain = look.line === 'recoloured' && drawn.includes(tile) ? palette.line : palette.tile;
    paintFace(board, tile, filledEnds.includes(tile) ? markOf(look, tile).colour : plain);
  }
  if (look.outlined) {
    const outlinedHoles = look.tiles === 'ruled' || look.holesBacked ? drawnHoles : [];
    for (const cell of [...outlinedHoles, ...tiles]) paintOutline(board, cell);
  }
  const points = drawn.map((tile) => board.onCanvas(tile));
  if (look.line !== 'recoloured') stroke(board, points, unit * look.lineWidth, palette.line);
  if (look.headMarked && drawn.at(-1)?.symbol === '#') {
    fillDisc(board, points.at(-1), unit * 0.12, look.line === 'thin' ? palette.line : '#fff');
  }
  for (const end of ends) paintMark(board, end, markOf(look, end), drawn.includes(end));
}
