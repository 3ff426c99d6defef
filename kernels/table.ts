export function hashRows(features: usize, count: u32, bits: u32): void {
  let slots = i32x4.mul(i32x4(1, 2, 3, 4), i32x4.splat(0x9e3779b1));
  const step = i32x4.shuffle(slots, slots, 3, 3, 3, 3);
  for (let at = features, end = features + count * 4; at < end; at += 16, slots = i32x4.add(slots, step)) {
    const mixed = i32x4.mul(i32x4.add(v128.load(at), slots), i32x4.splat(0x85ebca6b));
    const hash = i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 15)), i32x4.splat(0xc2b2ae35));
    v128.store(at, i32x4.shr_u(hash, 32 - bits));
  }
}

export function sumFixedRows(out: usize, table: usize, scale: f32, width: usize, rows: usize, count: usize): void {
  const unit = f32x4.splat(scale);
  for (let column: usize = 0; column < width; column += 32, out += 128) {
    let a = i16x8.splat(0),
      b = a,
      c = a,
      d = a;
    for (let at = rows, end = rows + count * 4; at < end; at += 4) {
      const row = table + load<usize>(at) * width + column;
      a = i16x8.add(a, v128.load8x8_s(row));
      b = i16x8.add(b, v128.load8x8_s(row, 8));
      c = i16x8.add(c, v128.load8x8_s(row, 16));
      d = i16x8.add(d, v128.load8x8_s(row, 24));
    }
    widen(out, a, unit);
    widen(out + 32, b, unit);
    widen(out + 64, c, unit);
    widen(out + 96, d, unit);
  }
}

function widen(out: usize, sums: v128, unit: v128): void {
  v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(sums)), unit));
  v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(sums)), unit), 16);
}

export function sumFloatRows(out: usize, table: usize, width: usize, rows: usize, count: usize): void {
  for (let column: usize = 0; column < width * 4; column += 32) {
    let a = f32x4.splat(0),
      b = a;
    for (let at = rows, end = rows + count * 4; at < end; at += 4) {
      const row = table + load<usize>(at) * width * 4 + column;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
    }
    v128.store(out + column, a);
    v128.store(out + column, b, 16);
  }
}

export function adagradRows(
  table: usize,
  squares: usize,
  width: usize,
  rows: usize,
  count: usize,
  gradient: usize,
  rate: f32,
): void {
  let square: f32 = 0;
  for (let i: usize = 0; i < width * 4; i += 4) square += load<f32>(gradient + i) * load<f32>(gradient + i);
  for (let at = rows, end = rows + count * 4; at < end; at += 4) {
    const index = load<usize>(at);
    const total = load<f32>(squares + index * 4) + square;
    store<f32>(squares + index * 4, total);
    const step = f32x4.splat(rate / sqrt<f32>(total));
    for (let i: usize = 0, row = table + index * width * 4; i < width * 4; i += 16) {
      v128.store(row + i, f32x4.sub(v128.load(row + i), f32x4.mul(v128.load(gradient + i), step)));
    }
  }
}
