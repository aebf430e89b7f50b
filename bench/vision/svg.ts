import type { Rgb } from '../../src/device/frame.js';

export const WHITE: Rgb = [255, 255, 255];
export const BLACK: Rgb = [0, 0, 0];

export function css(colour: Rgb): string {
  return `rgb(${colour.map(Math.round).join()})`;
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const part = (index: number): number => from[index] + (to[index] - from[index]) * share;
  return [part(0), part(1), part(2)];
}

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: Rgb | string,
  radius = 0,
  more = '',
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${typeof fill === 'string' ? fill : css(fill)}" ${more}/>`;
}

export function disc(x: number, y: number, radius: number, fill: Rgb): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${css(fill)}"/>`;
}

export function stroke(path: string, colour: Rgb, width: number, cap: 'round' | 'square' = 'round'): string {
  return `<path d="${path}" fill="none" stroke="${css(colour)}" stroke-width="${width}" stroke-linecap="${cap}" stroke-linejoin="${cap === 'round' ? 'round' : 'miter'}"/>`;
}

/** From top to bottom. Fill a shape with `url(#id)` to use it. */
export function gradient(id: string, colours: readonly Rgb[], opacities: readonly number[] = []): string {
  const stops = colours.map(
    (colour, index) =>
      `<stop offset="${index / (colours.length - 1)}" stop-color="${css(colour)}" stop-opacity="${opacities[index] ?? 1}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`;
}

/** A numeral 2, drawn as a path because fonts differ from machine to machine. */
export function numeral(x: number, y: number, size: number, colour: Rgb): string {
  return `<g transform="translate(${x} ${y}) scale(${size})">${stroke('M-.28 -.25C-.25 -.6 .4 -.55 .25 -.12L-.28 .45H.3', colour, 0.14)}</g>`;
}
