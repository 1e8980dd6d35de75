// Model-written from general knowledge. See ../phrases.ts for the notation.

/** Expressions that hold an opinion word or a negation and express neither. */
export const plainExpressions = `
as well, as well as, oh well, well over, well into, might as well, pretty much, kind of, kinda, sort of, happy hour,
happy birthday, best buy, best friend, best seller, do my best, good morning, good evening, good night, for good,
a good deal of, a great deal of, a good few, a good while, a good idea to, great grandma, would like, would love,
if you like, feel like, look like, seem like, sound like, taste like, smell like, just like, something like, like to,
hard drive, hard disk, hard disc, hard copy, hard case, hard shell, solid state, smart phone, smart tv, smart watch,
smart home, fast food, fast forward, quick start, soft drink, fine dining, comfort food, sweet potato, sour cream,
sweet and sour, hot dog, hot sauce, hot tub, hot chocolate, hot pot, hot spot, cold cut, cold brew, jerk chicken,
dirty martini, sticky rice, short rib, dark chocolate, dark mode, dark meat, dry cleaning, cool shot, cool air,
cool setting, cool button, cool down, cold shot, high school, high end, long time user, as long as, so long as,
how long, long story, no wonder, no doubt, without a doubt, without doubt, without question, without fail, no matter,
not only, not just, not to mention, not least, or not, if not, why not, not to say, not even mention, not believe how,
not believe, not get me wrong, not sure, not know, not tell you, not forget, not hesitate, not mind, nothing but,
nothing short of, nothing less than, no less, at least, more or less, for free, feel free, free time, toll free,
thanks to, thank god, thank goodness, break in, broken in, lunch break, spring break, break down the, from scratch,
drop off, drop by, drop in, stop by, stop in, stop at, hang out, trash can, garbage can, junk food, noise cancel,
noise cancelling, noise canceling, noise cancellation, noise reduction, noise isolation, anti virus, have to say,
have to admit, have to tell, to be fair, to be honest, in all fairness, be sure, make sure, at work, for work, to work on,
this issue of, each issue, every issue, the issue of, pros and cons, weight loss, wait staff, late night, worth of,
worth noting, worth mentioning, hardly ever use, fairly, simply, clearly, shortly, lately, likely, largely, highly,
honestly, naturally, practically, strongly, specially, especially, immediately, heavily, roughly, hopefully, plainly,
tightly, firmly, deadly, lightly, widely`;
