// Nearly all of a network's time goes here. `readBoard` is synchronous, which the ONNX runtime is not, so this
// is a small WebAssembly routine of our own: training/convolve.wat.
import { readFileSync } from 'node:fs';

export const NETWORKS = new URL('../../../calibration/networks/', import.meta.url);

/** Numbers by row, then column, then channel. */
export interface Tensor {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly data: Float32Array;
}

export interface Filter {
  readonly size: number;
  /** A multiple of `OUTPUTS_AT_ONCE`. */
  readonly outputs: number;
  /** The biases, then the outputs' weights for each input of a window in turn. */
  readonly data: Float32Array;
}

const OUTPUTS_AT_ONCE = 8;
const PLACES_AT_ONCE = 4;
const BYTES = Float32Array.BYTES_PER_ELEMENT;
const PAGE_BYTES = 65_536;

interface Routine {
  readonly memory: WebAssembly.Memory;
  readonly convolve: (...numbers: number[]) => void;
}

let routine: Routine | undefined;

function routineWith(floats: number): Routine {
  routine ??= new WebAssembly.Instance(
    new WebAssembly.Module(readFileSync(new URL('convolve.wasm', NETWORKS))),
  ).exports as unknown as Routine;
  const missing = floats * BYTES - routine.memory.buffer.byteLength;
  if (missing > 0) routine.memory.grow(Math.ceil(missing / PAGE_BYTES));
  return routine;
}

/** Padded with zeros, so that the result is `stride` times smaller. */
export function convolve(
  input: Tensor,
  { size, outputs, data: weights }: Filter,
  stride: number = 1,
): Tensor {
  const { channels } = input;
  const margin = (size - stride) / 2;
  const [width, height] = [input.width / stride, input.height / stride];
  const [rowLength, paddedLength] = [input.width * channels, (input.width + 2 * margin) * channels];
  const inputAt = weights.length;
  const outputAt = inputAt + paddedLength * (input.height + 2 * margin) + PLACES_AT_ONCE * stride * channels;
  const { memory, convolve: convolveRow } = routineWith(
    outputAt + (width * height + PLACES_AT_ONCE) * outputs,
  );
  const floats = new Float32Array(memory.buffer).fill(0, inputAt, outputAt);
  floats.set(weights);
  for (let y = 0; y < input.height; y++)
    floats.set(
      input.data.subarray(y * rowLength, (y + 1) * rowLength),
      inputAt + (y + margin) * paddedLength + margin * channels,
    );
  for (let y = 0; y < height; y++)
    convolveRow(
      (inputAt + y * stride * paddedLength) * BYTES,
      stride * channels * BYTES,
      width,
      paddedLength * BYTES,
      size * channels * BYTES,
      size,
      0,
      outputs * BYTES,
      (outputAt + y * width * outputs) * BYTES,
    );
  return {
    width,
    height,
    channels: outputs,
    data: floats.slice(outputAt, outputAt + width * height * outputs),
  };
}

/** A filter of `inputs` rows, with zeros for any outputs that make up a multiple. Row -1 is the biases. */
export function filterOf(
  size: number,
  inputs: number,
  count: number,
  weightAt: (input: number, output: number) => number,
): Filter {
  const outputs = Math.ceil(count / OUTPUTS_AT_ONCE) * OUTPUTS_AT_ONCE;
  const data = new Float32Array((inputs + 1) * outputs);
  for (let input = -1; input < inputs; input++)
    for (let output = 0; output < count; output++)
      data[(input + 1) * outputs + output] = weightAt(input, output);
  return { size, outputs, data };
}
