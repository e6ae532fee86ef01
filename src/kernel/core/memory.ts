// The kernel has no garbage collector. Small tables lie at fixed addresses (`memory.data`), and those whose size
// depends on the lexicon are allocated once and never freed.
import { addBlock, CHECKED, checked } from './checks';
import { outOfMemory } from './imports';
/**
 * An array in memory. It has no length, and only the checked build checks an index. One at a fixed address is declared
 * with `changetype`: the compiler would make the result of `at` a variable, and load it at every use.
 */
@unmanaged
export class Table<T> {
  [key: number]: T;

  @inline static at<T>(address: usize): Table<T> {
    return changetype<Table<T>>(address);
  }

  /** `bytes` is how many are about to be accessed there. */
  @inline address(index: i32, bytes: usize = 0): usize {
    return checked(changetype<usize>(this), changetype<usize>(this) + (usize(index) << alignof<T>()), bytes);
  }

  @inline @operator('[]') get(index: i32): T {
    return load<T>(this.address(index, sizeof<T>()));
  }

  @inline @operator('[]=') set(index: i32, value: T): void {
    store<T>(this.address(index, sizeof<T>()), value);
  }

  /** The sixteen bytes from `index` on. Those past the end of the table are garbage. */
  @inline vector(index: i32): v128 {
    return v128.load(this.address(index, sizeof<T>()));
  }

  @inline setVector(index: i32, value: v128): void {
    v128.store(this.address(index, 16), value);
  }
}

const ALIGNMENT: usize = 64;
const PAGE_BITS: usize = 16;

/** The address of the first allocation. It is a constant so that a walk of the graph need not add it. */
export const HEAP_START: usize = 1 << 20;
if (__heap_base > HEAP_START) unreachable();

let heapEnd: usize = HEAP_START;

/** Zeroed memory. A vector may be read from its last byte without passing the end of the heap. */
export function allocate(bytes: usize): usize {
  const address = heapEnd;
  const end = (u64(address) + u64(bytes) + 2 * ALIGNMENT) & ~u64(ALIGNMENT - 1);
  const missingPages = i32(end >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) outOfMemory();
  heapEnd = usize(end);
  if (CHECKED) addBlock(address, bytes);
  return address;
}
