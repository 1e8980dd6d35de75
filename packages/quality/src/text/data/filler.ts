// Model-written from general knowledge.

/** English words that tell a reader nothing by themselves: function words, intensifiers and verbal padding. */
export const filler = `
a about actually after again all also am an and any anyway anyways are as at basically be because been being blah but by
can could definitely did do does etc even ever for from get got guess ha had haha has have he her here him his honestly
how i i'd i'll i'm i've if in into is it it's its just kinda know like literally lol me mean much my obviously of oh ok
okay on or our really seriously she simply so some sorta stuff super than that that's the their them then there these
they thing things this those to too totally truly uh um us very was we well were what whatever when which who will with
would wow yada yeah yes you your`
  .trim()
  .split(/\s+/);
