// Model-written from general knowledge.

const functionWords = `a about after again all also am an and any are as at be because been being but by can could did do
does even ever for from get got had has have he her here him his how i i'd i'll i'm i've if in into is it it's its me much
my of on or our she so some than that that's the their them then there these they this those to too us was we were what
when which who will with would you your`;

const padding = `absolutely actually anyway anyways basically blah definitely etc guess ha haha highly honestly just kinda
know like literally lol mean obviously oh ok okay really seriously simply sorta stuff super thing things totally truly uh
um very well whatever wow yada yeah yes`;

const stockPhrases = `amazing awesome awful bad best bought buy everyone excellent fantastic five good great happy hate
horrible item love loved loves nice perfect product purchase recommend recommended review star stars terrible thank thanks
wonderful worst`;

// The words of "to be honest", "at the end of the day", "needless to say" and their kind, and of talk about the review.
const idioms = `day end fact forth frankly honest matter needless opinion overall personally reading said say tell think
truth word words write writing`;

/** English words that tell a reader nothing by themselves, as running text. */
export const filler = `${functionWords} ${padding} ${stockPhrases} ${idioms}`;
