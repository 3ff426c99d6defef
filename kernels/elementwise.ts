export function rectify(values: usize, count: usize): void {
  for (let at = values, end = values + count * 4; at < end; at += 16) {
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
}

export function highest(values: usize, count: usize): usize {
  const last = values + count * 4 - 16;
  let top = v128.load(last);
  for (let at = values; at < last; at += 16) top = f32x4.pmax(top, v128.load(at));
  top = f32x4.pmax(top, v128.shuffle<f32>(top, top, 2, 3, 0, 1));
  top = f32x4.pmax(top, v128.shuffle<f32>(top, top, 1, 0, 3, 2));
  let found: u64 = 0;
  for (let at: usize = 0; at < count; at += 4) {
    found |= (<u64>i32x4.bitmask(f32x4.eq(v128.load(values + at * 4), top))) << at;
  }
  return <usize>ctz(found);
}

export function copy(to: usize, from: usize, count: usize): void {
  for (let i: usize = 0; i < count * 4; i += 16) v128.store(to + i, v128.load(from + i));
}

export function add(to: usize, from: usize, count: usize): void {
  for (let i: usize = 0; i < count * 4; i += 16) v128.store(to + i, f32x4.add(v128.load(to + i), v128.load(from + i)));
}

export function dropOut(values: usize, count: usize, share: f32, seed: u32): void {
  const limit = <u32>(<f64>share * 4294967295),
    gain: f32 = 1.0 / (1.0 - share);
  for (let at = values, end = values + count * 4; at < end; at += 4) {
    seed = seed * 747796405 + 2891336453;
    store<f32>(at, load<f32>(at) * gain * <f32>(<u32>(seed >= limit)));
  }
}

export function maskGradient(gradient: usize, values: usize, count: usize, gain: f32): void {
  for (let i: usize = 0; i < count * 4; i += 16) {
    const kept = f32x4.ne(v128.load(values + i), f32x4.splat(0));
    v128.store(gradient + i, v128.and(f32x4.mul(v128.load(gradient + i), f32x4.splat(gain)), kept));
  }
}

export function adam(
  weights: usize,
  gradient: usize,
  mean: usize,
  square: usize,
  count: usize,
  rate: f32,
  keep: f32,
): void {
  // The floors keep the moments clear of denormal numbers, which are slow.
  const floor = f32x4.splat(1e-12);
  for (let i: usize = 0; i < count * 4; i += 16) {
    const g = v128.load(gradient + i);
    const m = f32x4.add(blend(v128.load(mean + i), g, 0.1), floor);
    const s = f32x4.add(blend(v128.load(square + i), f32x4.mul(g, g), 0.005), floor);
    const step = f32x4.div(f32x4.mul(m, f32x4.splat(rate)), f32x4.sqrt(s));
    v128.store(mean + i, m);
    v128.store(square + i, s);
    v128.store(gradient + i, f32x4.splat(0));
    v128.store(weights + i, f32x4.sub(f32x4.mul(v128.load(weights + i), f32x4.splat(keep)), step));
  }
}

function blend(old: v128, fresh: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.sub(fresh, old), f32x4.splat(share)));
}
