// Words that change what the opinion words near them say, model-written from general knowledge of English.
// See ../phrases.ts for the notation.

/** Single words of denial, also as they are typed without an apostrophe. */
export const denials = `
not, n't, nt, no, never, none, nothing, nobody, neither, nor, nowhere, cannot, cant, dont, doesnt, didnt, isnt, wasnt,
arent, werent, wont, wouldnt, couldnt, shouldnt, hasnt, havent, hadnt, aint, hardly, barely, scarcely, rarely, seldom`;
