/** An argument that makes no sense as given. The message says what to do. */
export class QualityError extends RangeError {
  override name = "QualityError";
  /** A stable name for the cause, such as `invalid-review`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
