// Bounds checks, for the checked build that tests run. None of this is compiled into the release build.
//
// A table is a bare address, so the checked build keeps a list of every block of memory. An access must stay inside the
// block that its base address points into. Tables declared with their contents (`memory.data<T>([...])`) are not listed.

export const CHECKED = !ASC_NO_ASSERT;

const MAX_BLOCKS = 4096;
let blockCount = 0;

// The start and end of each block, in order of address, lie at the first free address. The static blocks follow.
function startOf(block: i32): usize {
  return load<usize>(__heap_base + block * 8);
}

function endOf(block: i32): usize {
  return load<usize>(__heap_base + block * 8, 4);
}

export function addBlock(start: usize, bytes: usize): void {
  assert(blockCount < MAX_BLOCKS, 'too many blocks of memory');
  assert(blockCount === 0 || start > endOf(blockCount - 1), 'blocks of memory overlap');
  store<usize>(__heap_base + blockCount * 8, start);
  store<usize>(__heap_base + blockCount++ * 8, start + bytes, 4);
}

/** scripts/steps/kernel.ts puts this in place of `memory.data` in every other file of the checked build. */
export function checkedData(bytes: usize, _alignment: usize = 1): usize {
  const start = ((blockCount === 0 ? __heap_base + MAX_BLOCKS * 8 : endOf(blockCount - 1)) + 64) & ~63;
  addBlock(start, bytes);
  return start;
}

/** Returns `address`. The checked build traps unless the `bytes` there are in the same block as `base`. */
export function checked(base: usize, address: usize, bytes: usize): usize {
  if (CHECKED) checkBounds(base, address, bytes);
  return address;
}

function checkBounds(base: usize, address: usize, bytes: usize): void {
  assert(base !== 0, 'null table');
  if (base < __heap_base) return;
  let block = 0;
  for (let after = blockCount; after - block > 1;) {
    const middle = (block + after) >> 1;
    if (startOf(middle) <= base) block = middle;
    else after = middle;
  }
  assert(address >= startOf(block) && u64(address) + bytes <= endOf(block), 'index out of bounds');
}
