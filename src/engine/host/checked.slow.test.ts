/** @module-tag long */
/** The comparisons with the slow generator and with minimax again, on the build with assertions and bounds checks. */
import { vi } from 'vitest';
import '../endgame/minimax.slow.test.ts';
import './movegen.slow.test.ts';
import './movegen.test.ts';

vi.mock('../kernel.generated.ts', () => import('../kernel-checked.generated.ts'));
