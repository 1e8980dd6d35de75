/** An argument or request that makes no sense as given. The message says what to do. */
export class SelectionError extends RangeError {
  override name = "SelectionError";
  /** A stable name for the cause, such as `pins-over-budget`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
