import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { CLI, temporaryFolder } from './cli.ts';

/** The timer stands still, so that each line follows the last at once, however busy the machine is. */
const AS_TERMINAL = 'data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true;performance.now=()=>0';

/** Runs the built command while the test types at it. With `isTerminal` it takes its pipes for a keyboard and a screen. */
export function converse(args, { home = temporaryFolder(), isTerminal = false } = {}) {
  const child = spawn(process.execPath, [...(isTerminal ? ['--import', AS_TERMINAL] : []), CLI, ...args], {
    env: { ...process.env, NO_COLOR: '1', TERM: 'xterm', RACKFUL_HOME: home },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let output = '';
  let read = 0;
  let wake = () => {};
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk) => {
      output += chunk;
      wake();
    });
  }
  return {
    child,
    /** Types the keys, and gives what is printed from the end of the last reply up to the text awaited. */
    async type(keys, awaited) {
      child.stdin.write(keys);
      while (!output.includes(awaited, read)) {
        const hasEnded = await Promise.race([closed, new Promise((resolve) => (wake = () => resolve(false)))]);
        if (hasEnded && !output.includes(awaited, read)) throw new Error(`no ${awaited} in: ${output.slice(read)}`);
      }
      return output.slice(read, (read = output.indexOf(awaited, read) + awaited.length));
    },
    /** Ends the input, and gives the status and all that was printed. */
    async end(keys = '') {
      child.stdin.end(keys);
      const [status] = await closed;
      return { status, output };
    },
  };
}
