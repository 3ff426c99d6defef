// AssemblyScript, compiled to dist/kernels.wasm; src/neural/kernels.ts declares and describes these functions.
// Every address and stride is in bytes, and every size in elements.
export * from './dense';
export * from './elementwise';
export * from './lstm';
export * from './table';
