import { type ErrorDetails, InputError as StrictInputError } from '../rules/errors.ts';

/**
 * Bad input from a person or a file. Any other exception is a bug.
 * `code` is stable, and with `details` it is enough to say the message in another language.
 */
export interface InputError extends Error {
  readonly name: 'InputError';
  readonly code: string;
  readonly details: ErrorDetails;
}

// The same class, typed to take any code: a program may have codes of its own, and a later release will add some.
export const InputError = StrictInputError as (new (
  code: string,
  message: string,
  details?: ErrorDetails,
) => InputError) &
  Omit<ErrorConstructor, 'prototype'> & { readonly prototype: InputError };
