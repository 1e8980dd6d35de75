/** Something wrong with a file or its contents, which the user can fix. The message says where, why and what to do. */
export class InputError extends Error {
  override name = "InputError";
  /** A stable name for the cause, such as `no-text-column`. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A flag or option that makes no sense as given. */
export class UsageError extends InputError {
  override name = "UsageError";
}
