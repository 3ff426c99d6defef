// A step's gates lie side by side: input, forget, output, candidate.

/** The [5/4] Padé approximant, clamped where it reaches 1. */
function tanh(value: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, f32x4.splat(-3.6467)), f32x4.splat(3.6467));
  const s = f32x4.mul(x, x);
  const above = f32x4.add(f32x4.mul(f32x4.add(s, f32x4.splat(105)), s), f32x4.splat(945));
  const below = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(s, f32x4.splat(15)), f32x4.splat(420)), s), f32x4.splat(945));
  return f32x4.div(f32x4.mul(x, above), below);
}

function sigmoid(x: v128): v128 {
  const half = f32x4.splat(0.5);
  return f32x4.add(f32x4.mul(tanh(f32x4.mul(x, half)), half), half);
}

function tanhSlope(y: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(y, y));
}

function sigmoidSlope(y: v128): v128 {
  return f32x4.mul(y, f32x4.sub(f32x4.splat(1), y));
}

export function lstmStep(gates: usize, lastCell: usize, cell: usize, state: usize, width: usize): void {
  const size = width * 4;
  for (let at = gates; at < gates + 3 * size; at += 16) v128.store(at, sigmoid(v128.load(at)));
  for (let i: usize = 0; i < size; i += 16) {
    const at = gates + i,
      candidate = tanh(v128.load(at + 3 * size));
    v128.store(at + 3 * size, candidate);
    const kept = f32x4.mul(v128.load(at + size), v128.load(lastCell + i));
    v128.store(cell + i, f32x4.add(kept, f32x4.mul(v128.load(at), candidate)));
  }
  for (let i: usize = 0; i < size; i += 16) {
    v128.store(state + i, f32x4.mul(v128.load(gates + 2 * size + i), tanh(v128.load(cell + i))));
  }
}

export function lstmStepBack(
  gates: usize,
  lastCell: usize,
  cell: usize,
  dState: usize,
  dCell: usize,
  width: usize,
): void {
  const size = width * 4;
  for (let i: usize = 0; i < size; i += 16) {
    const at = gates + i;
    const input = v128.load(at),
      forget = v128.load(at + size);
    const output = v128.load(at + 2 * size),
      candidate = v128.load(at + 3 * size);
    const shown = tanh(v128.load(cell + i)),
      dh = v128.load(dState + i);
    const dc = f32x4.add(v128.load(dCell + i), f32x4.mul(f32x4.mul(dh, output), tanhSlope(shown)));
    v128.store(at, f32x4.mul(f32x4.mul(dc, candidate), sigmoidSlope(input)));
    v128.store(at + size, f32x4.mul(f32x4.mul(dc, v128.load(lastCell + i)), sigmoidSlope(forget)));
    v128.store(at + 2 * size, f32x4.mul(f32x4.mul(dh, shown), sigmoidSlope(output)));
    v128.store(at + 3 * size, f32x4.mul(f32x4.mul(dc, input), tanhSlope(candidate)));
    v128.store(dCell + i, f32x4.mul(dc, forget));
  }
}
