import type { ApiErrorCode } from '../online/errors.ts';
import { type ErrorDetails, InputError } from '../rules/errors.ts';

/** An input error with one of the API's own codes. */
export function apiError(code: ApiErrorCode, message: string, details?: ErrorDetails): InputError {
  return new InputError(code, message, details);
}
