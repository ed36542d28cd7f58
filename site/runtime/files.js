// Python's files. All exist from the start, but each is empty until it is opened, when its pack is fetched.

/** Each pack's files and their sizes, in order. @typedef {Record<string, Record<string, number>>} Index */

const FOLDER = 0o40777;
const FILE = 0o100666;
const INPUT_OUTPUT_ERROR = 29;

/**
 * @param {any} FS Emscripten's file system
 * @param {string} top the folder that the index's paths start from
 * @param {Index} index
 * @param {(pack: string, size: number) => Uint8Array | null} unpack gives a pack's bytes, without yielding
 */
export function mountPacks(FS, top, index, unpack) {
  const { MEMFS } = FS.filesystems;
  const folders = new Map([["", FS.lookupPath(top).node]]);

  /** @type {(path: string, mode: number) => any} */
  function create(path, mode) {
    const slash = path.lastIndexOf("/");
    const above = path.slice(0, Math.max(slash, 0));
    const name = path.slice(slash + 1);
    if (!folders.has(above)) folders.set(above, create(above, FOLDER));
    const parent = folders.get(above);
    return Object.hasOwn(parent.contents, name) ? parent.contents[name] : MEMFS.createNode(parent, name, mode, 0);
  }

  for (const [pack, sizes] of Object.entries(index)) {
    const files = Object.entries(sizes).map(([path, size]) => Object.assign(create(path, FILE), { usedBytes: size }));
    const plain = MEMFS.ops_table.file.stream;
    const unfilled = {
      ...plain,
      open() {
        const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
        const bytes = unpack(pack, total);
        if (!bytes) throw new FS.ErrnoError(INPUT_OUTPUT_ERROR);
        let offset = 0;
        for (const file of files) {
          file.contents = bytes.subarray(offset, (offset += file.usedBytes));
          file.stream_ops = plain;
        }
      },
    };
    for (const file of files) file.stream_ops = unfilled;
  }
}

/** @param {ArrayBuffer} packed */
export async function inflate(packed) {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * The browser's own zlib cannot be waited for in the middle of an import, but Python's can.
 * @param {any} wasm Pyodide's Emscripten module
 * @param {ArrayBuffer} packed
 * @param {number} size
 * @returns {Uint8Array | null} null if the pack is damaged
 */
export function inflateNow(wasm, packed, size) {
  const length = wasm._malloc(4 + size + packed.byteLength);
  const target = length + 4;
  const source = target + size;
  wasm.HEAPU32[length / 4] = size;
  wasm.HEAPU8.set(new Uint8Array(packed), source);
  const failed = wasm._uncompress(target, length, source, packed.byteLength);
  const bytes = failed ? null : wasm.HEAPU8.slice(target, source);
  wasm._free(length);
  return bytes;
}
