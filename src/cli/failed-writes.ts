/** Output that cannot be written ends the command with one line and status 2. */
import { fstatSync, writeFileSync } from 'node:fs';
import { fileError } from '../node/files.ts';
import { InputError } from '../rules/errors.ts';
import { EXIT_BAD_INPUT, reportError } from './output.ts';

export function reportFailedWrites(): void {
  const { stdout, stderr } = process;
  // Node's own stream for a file says nothing when the disk takes only a part of what it was given.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk: Uint8Array, _encoding, done): void => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  // A reader such as `head` may stop listening; that is no failure.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') {
      const failure = fileError(error, 'write', 'standard output');
      if (!(failure instanceof InputError)) throw error;
      reportError(failure);
    }
    process.exit();
  });
  stderr.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = EXIT_BAD_INPUT;
  });
}
