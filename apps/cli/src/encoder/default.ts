/** The model that a bare `--encoder` means: English, Apache-2.0, 90 MB, and quick enough to run on a CPU. */
export const defaultEncoder = "Xenova/all-MiniLM-L6-v2";
