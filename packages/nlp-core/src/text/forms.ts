import type { Document, Token } from "./document.js";
import { entryOf, type Form, newFormId } from "./lexicon.js";

// Every stage holds every token against its own lists, and most tokens are in none. Asking a `Map` each time is slow,
// so a stage asks once for each form, and keeps the answer under the form's number.

/** What is worked out about a document for more than one stage. */
export interface Notes {
  /** One for each token. */
  forms: Form[];
  /** Belongs to opinions/lexicon.ts. */
  reading: unknown;
}

/** Not enumerable, so a document stays plain data: a copy or its JSON has no notes, and is only slower to read. */
const NOTES = Symbol("notes");

/** Lets later stages find the forms of a document's tokens. */
export function withForms(document: Document, forms: Form[]): Document {
  return Object.defineProperty(document, NOTES, { value: { forms, reading: undefined } });
}

function formOf({ word, lemma }: Token): Form {
  return entryOf(word).readings.find((reading) => reading.lemma === lemma) ?? { id: newFormId(), word, lemma };
}

/** A document's notes. They are checked and not trusted, since a caller may have changed a token. */
export function notesOf(document: Document & { [NOTES]?: Notes }): Notes {
  const { tokens, [NOTES]: notes } = document;
  let holds = notes?.forms.length === tokens.length;
  for (let at = 0; notes && holds && at < tokens.length; at++) {
    holds = tokens[at].word === notes.forms[at].word && tokens[at].lemma === notes.forms[at].lemma;
  }
  return notes && holds ? notes : { forms: tokens.map(formOf), reading: undefined };
}

/** Forms are numbered as they are first met, so the common ones are among the first so many, and seldom lose a slot. */
const SLOTS = 8192;

/** Enough for nearly any review. A longer text gets an array of its own, which is then let go. */
const KEPT_LENGTH = 1024;

/** Gives a whole number of 32 bits for each form. The array may be longer than that, and the next call overwrites it. */
export type FormValues = (forms: Form[]) => Int32Array;

/** Applies `compute` to the forms of texts, remembering its answers. */
export function perForm(compute: (form: Form) => number): FormValues {
  /** For each slot, the number of the form that last used it, and its value. */
  const slots = new Int32Array(2 * SLOTS);
  const kept = new Int32Array(KEPT_LENGTH);
  return (forms) => {
    const values = forms.length <= KEPT_LENGTH ? kept : new Int32Array(forms.length);
    for (let at = 0; at < forms.length; at++) {
      const { id } = forms[at];
      const place = 2 * (id & (SLOTS - 1));
      if (slots[place] !== id) {
        slots[place + 1] = compute(forms[at]);
        slots[place] = id;
      }
      values[at] = slots[place + 1];
    }
    return values;
  };
}
