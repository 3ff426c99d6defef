/** Inputs are held as 16-bit integers with this many steps to 1. */
const INPUT_STEPS: f32 = 1024;
/** Adding 1.5 * 2^23 leaves a rounded integer in a float's low bits, which beats the conversion instruction. */
const ROUNDER: f32 = 12582912;

function fixed(at: usize): v128 {
  const rounder = f32x4.splat(ROUNDER);
  return i32x4.sub(f32x4.add(f32x4.mul(v128.load(at), f32x4.splat(INPUT_STEPS)), rounder), rounder);
}

function dot(sum: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(pair, weights));
}

function madd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

export function multiplyFixed(
  y: usize,
  yStride: usize,
  start: usize,
  startStride: usize,
  x: usize,
  xStride: usize,
  weights: usize,
  scale: f32,
  rows: usize,
  inputs: usize,
  outputs: usize,
  scratch: usize,
): void {
  let to = scratch;
  for (let row: usize = 0; row < rows; row++) {
    for (let at = x + row * xStride, end = at + inputs * 4; at < end; at += 32, to += 16) {
      v128.store(to, i16x8.narrow_i32x4_s(fixed(at), fixed(at + 16)));
    }
  }
  const unit = f32x4.splat(scale / INPUT_STEPS);
  for (let column: usize = 0; column < outputs * 4; column += 64, weights += inputs * 32) {
    let row: usize = 0;
    // Two rows at a time halve the loads of the weights.
    for (; row + 1 < rows; row += 2) {
      let a = i32x4.splat(0),
        b = a,
        c = a,
        d = a,
        e = a,
        f = a,
        g = a,
        h = a;
      for (let w = weights, at = scratch + row * inputs * 2, end = at + inputs * 2; at < end; at += 4, w += 64) {
        const p = v128.load32_splat(at),
          q = v128.load32_splat(at + inputs * 2);
        let v = v128.load(w);
        a = dot(a, p, v);
        e = dot(e, q, v);
        v = v128.load(w, 16);
        b = dot(b, p, v);
        f = dot(f, q, v);
        v = v128.load(w, 32);
        c = dot(c, p, v);
        g = dot(g, q, v);
        v = v128.load(w, 48);
        d = dot(d, p, v);
        h = dot(h, q, v);
      }
      finish(y + row * yStride + column, start + row * startStride + column, unit, a, b, c, d);
      finish(y + (row + 1) * yStride + column, start + (row + 1) * startStride + column, unit, e, f, g, h);
    }
    if (row === rows) continue;
    let a = i32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let w = weights, at = scratch + row * inputs * 2, end = at + inputs * 2; at < end; at += 8, w += 128) {
      const p = v128.load32_splat(at),
        q = v128.load32_splat(at, 4);
      a = dot(dot(a, p, v128.load(w)), q, v128.load(w, 64));
      b = dot(dot(b, p, v128.load(w, 16)), q, v128.load(w, 80));
      c = dot(dot(c, p, v128.load(w, 32)), q, v128.load(w, 96));
      d = dot(dot(d, p, v128.load(w, 48)), q, v128.load(w, 112));
    }
    finish(y + row * yStride + column, start + row * startStride + column, unit, a, b, c, d);
  }
}

function finish(out: usize, start: usize, unit: v128, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, madd(v128.load(start), f32x4.convert_i32x4_s(a), unit));
  v128.store(out, madd(v128.load(start, 16), f32x4.convert_i32x4_s(b), unit), 16);
  v128.store(out, madd(v128.load(start, 32), f32x4.convert_i32x4_s(c), unit), 32);
  v128.store(out, madd(v128.load(start, 48), f32x4.convert_i32x4_s(d), unit), 48);
}

export function multiplyFloat(
  y: usize,
  yStride: usize,
  start: usize,
  startStride: usize,
  x: usize,
  xStride: usize,
  xStep: usize,
  weights: usize,
  weightStride: usize,
  rows: usize,
  inputs: usize,
  outputs: usize,
): void {
  for (let column: usize = 0; column < outputs * 4; column += 64) {
    let row: usize = 0;
    // Two rows at a time halve the loads of the weights.
    for (; row + 1 < rows; row += 2) {
      const from = start + row * startStride + column,
        next = from + startStride;
      let a = v128.load(from),
        b = v128.load(from, 16),
        c = v128.load(from, 32),
        d = v128.load(from, 48);
      let e = v128.load(next),
        f = v128.load(next, 16),
        g = v128.load(next, 32),
        h = v128.load(next, 48);
      for (let at = x + row * xStride, end = at + inputs * xStep, w = weights + column; at < end; at += xStep) {
        const p = v128.load32_splat(at),
          q = v128.load32_splat(at + xStride);
        let v = v128.load(w);
        a = madd(a, p, v);
        e = madd(e, q, v);
        v = v128.load(w, 16);
        b = madd(b, p, v);
        f = madd(f, q, v);
        v = v128.load(w, 32);
        c = madd(c, p, v);
        g = madd(g, q, v);
        v = v128.load(w, 48);
        d = madd(d, p, v);
        h = madd(h, q, v);
        w += weightStride;
      }
      store16(y + row * yStride + column, a, b, c, d);
      store16(y + (row + 1) * yStride + column, e, f, g, h);
    }
    if (row === rows) continue;
    const from = start + row * startStride + column;
    let a = v128.load(from),
      b = v128.load(from, 16),
      c = v128.load(from, 32),
      d = v128.load(from, 48);
    for (let at = x + row * xStride, end = at + inputs * xStep, w = weights + column; at < end; at += xStep) {
      const p = v128.load32_splat(at);
      a = madd(a, p, v128.load(w));
      b = madd(b, p, v128.load(w, 16));
      c = madd(c, p, v128.load(w, 32));
      d = madd(d, p, v128.load(w, 48));
      w += weightStride;
    }
    store16(y + row * yStride + column, a, b, c, d);
  }
}

function store16(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(at, a);
  v128.store(at, b, 16);
  v128.store(at, c, 32);
  v128.store(at, d, 48);
}

export function transpose(to: usize, from: usize, rows: usize, columns: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < columns; column++) {
      store<f32>(to + (column * rows + row) * 4, load<f32>(from + (row * columns + column) * 4));
    }
  }
}
