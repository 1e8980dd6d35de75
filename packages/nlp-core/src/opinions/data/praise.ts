// Words and idioms of praise, model-written from general knowledge of product, app, food and service reviews.
// See ../phrases.ts for the notation.

/** Praise that leaves no doubt. */
export const strongPraise = `
amazing, amazed, astonishing, astounding, awesome, beautiful, best, blissful, breathtaking, brilliant, delectable,
delicious, delish, delight, delighted, delightful, divine, dreamy, ecstatic, elated, enchanting, excellent, excellence,
excel, exceptional, exemplary, exquisite, extraordinary, fab, fabulous, fantastic, faultless, finest, flawless,
glorious, godsend, gorgeous, great, greatest, heaven, heavenly, ideal, immaculate, impeccable, incredible, legendary,
lifesaver, life-saver, love, luv, adore, adorable, lovely, luscious, magical, magnificent, marvelous, marvellous,
masterpiece, masterful, mind-blowing, mouth-watering, outstanding, paradise, perfect, perfection, phenomenal, pristine,
remarkable, scrumptious, sensational, spectacular, splendid, spotless, stellar, stunning, sublime, superb, superlative,
terrific, thrilled, top-notch, unbeatable, unforgettable, unmatched, unparalleled, unrivaled, unrivalled, unsurpassed,
wonderful, world-class, wow, yummy, yum, first-rate, first-class, five-star, 5-star, five stars, 5 stars, 10/10, 5/5,
a +, a+, gem, favorite, favourite, fave, fav, kudos, bravo, superior, winner, to die for, out of this world,
blow * away, blow * mind, second to none, above and beyond, over the moon, game-changer, like a charm, like a dream,
like a champ, melt in * mouth, top of the line, state of the art, cream of the crop, knock * socks off, off the charts,
worth every, highly recommend, must-have, must-try, a must, not beat, not be beat, not be beaten, nothing beat,
hard to beat, not say enough, not * enough good, not get enough of, not recommend * enough, not praise * enough,
not thank * enough, not ask for * more, not ask for * better, not live without, not do without, not go wrong,
what more * ask, what more * want, exceed * expectation, beyond * expectation, surpass * expectation, the bomb,
kick ass, kick-ass, hit the spot, home run, hats off, in love, wish * sooner, wish * years ago, wish * earlier,
wish * more stars, not be missed, not miss, bang for * buck, all the difference,
😍, 🥰, ❤, ♥, 💕, 💖, 💗, 💙, 💚, 💛, 💜, 💯, 🤩, 😘, 😻, 🔥, 🏆, <3`;

/** Ordinary praise. */
export const praise = `
accommodating, accomodating, accurate, accuracy, addictive, addicting, admirable, admire, advantage, affordable,
affable, agreeable, airy, alluring, amiable, ample, amusing, appealing, appetizing, appreciate, approachable, aromatic,
artful, asset, attentive, attractive, authentic, awesomeness, bargain, beauty, beneficial, benefit, better, blazing,
bliss, blessing, bonus, bountiful, breathable, breeze, captivating, caring, charm, charming, cheerful, cheery, chic,
classy, clean/ADJ, cleanest, clear/ADJ, clever, comfort, comfortable, comforting, comfy, commend, commendable,
compact/ADJ, competent, competitive, compliment, comprehensive, congenial, conscientious, considerate, convenient,
convenience, cool/ADJ, cordial, cosy, courteous, cozy, creamy, creative, crisp, crispy, crunchy, cushy, cute, dainty,
dazzling, dependable, desirable, diligent, durable, ease, easy, economical, educational, effective, efficient,
effortless, elegant, elegance, eloquent, encouraging, energetic, engaging, enjoy, enjoyable, enjoyment, entertaining,
enthusiastic, enticing, ergonomic, excited, exciting, expertly, fascinating, fashionable, fast, festive, flattering,
flavorful, flavourful, flavorsome, flexible, fluffy, fond, fragrant, fresh, friendly, fun, generous, gentle, genius,
glad, glamorous, good, gud, graceful, gracious, grateful, gratifying, handsome, handy, happy, happiness, harmonious,
healthy, hearty, helpful, helpfull, highlight/NOUN, homey, homely, honest, hooked, hospitable, impress, impressed,
impressive, indestructible, indispensable, inexpensive, informative, ingenious, innovative, insightful, inspired,
inspiring, intelligent, interesting, intimate, intuitive, invaluable, inventive, inviting, irresistible, joy, juicy,
keeper, kind/ADJ, kindness, knowledgeable, knowledgable, legible, lightweight, light-weight, likable, likeable,
like/VERB, liked, i like, we like, really like, also like, not like, lively, lovable, lush, luxurious, luxury, memorable,
meticulous, moist, neat, nice, nifty, nimble, nutritious, obliging, organized, organised, outperform, outshine,
painless, peaceful, perk, personable, picturesque, pleasant, pleased, pleasing, pleasure, pleasurable, plentiful, plush,
polished, polite, portable, posh, powerful, practical, praise, precise, pretty, priceless, professional, proficient,
prompt/ADJ, promptly, proud, punctual, quaint, quick, quiet, rave, readable, reasonable, recommend, reccomend,
recomend, reccommend, refined, refreshing, relaxed, relaxing, reliable, reputable, resilient, respectful, responsive,
restful, rewarding, robust, rocks, romantic, roomy, rugged, satisfied, satisfy, satisfying, satisfaction, savory,
savoury, scenic, seamless, secure/ADJ, sensible, serene, sexy, shine, silky, sincere, skilled, skillful, sleek, slick,
smart, smooth, snappy, snazzy, soothing, sophisticated, spacious, sparkling, speedy, spiffy, stable, standout,
straightforward, streamlined, stylish, sturdy, success, successful, succulent, sumptuous, supple, supportive, swift,
talented, tasteful, tasty, tempting, tender, thankful, thorough, thoughtful, tidy, timeless, timely, tranquil, treasure,
a treat, real treat, trendy, trustworthy, trusty, unique, upbeat, uplifting, useful, user-friendly, valuable, velvety,
versatile, vibrant, vivid, welcoming, well, wholesome, witty, workhorse, worth, worthwhile, worthy, yay, zippy, zesty,
well-made, well-built, well-designed, well-prepared, well-priced, well-kept, well-maintained, high-quality, top-quality,
long-lasting, heavy-duty, spot-on, on point, on time, laid-back, down to earth, easy-going, eye-catching, hassle-free,
a plus, big plus, huge plus, definite plus, a steal, a hit, big hit, a blast, a snap, a cinch, no-brainer, piece of cake,
thumbs up, big fan, huge fan, a fan of, do the job, do its job, do the trick, get the job done, fit the bill,
true to size, like a glove, as described, as advertised, as promised, hold up, stand out, live up to, meet * expectation,
meet * needs, suit * needs, just right, exactly what, just what, come in handy, go out of * way, the extra mile,
feel at home, feel welcome, take care of, taken care of, would * again, will * again, will be back, keep * back,
not wait to, not wait for, look forward to, not complain, not fault, not break the bank, not look back, not put * down,
not stop using, not help but, be sure to try, make sure * try, have to try, save * money, save * time, time-saver,
value for money, to my liking, plug and play, like new, going strong, in no time, walking distance, all you need,
everything * need, everything * want, second home, the way to go, the place to, built to last, like a tank, stay put,
:), :-), :d, :-d, ;), ;-), =), (:, ^_^, 👍, 👌, 👏, 🙌, 🙂, 😊, ☺, 😀, 😃, 😄, 😁, 😋, 😎, 🤗, 😇, 🎉, ✅, ✨, 💪`;

/** Words that only lean towards praise. */
export const mildPraise = `
abundant, acceptable, accessible, adequate, adjustable, advanced, alright, balanced, bright, brisk, buttery, calm,
capable, careful, casual, central, classic, colorful, colourful, compatible, complimentary, confident, consistent,
correct/ADJ, correctly, customizable, decent, delicate, detailed, discreet, distinctive, diverse, eclectic, exotic,
extensive, fair, famous, fancy, fine, firm/ADJ, flaky crust, free/ADJ, functional, funky, funny, genuine, gourmet,
hip/ADJ, homemade, home-made, immediate, improve, improved, improvement, incomparable, instant, instantly, intact,
lucky, manageable, modern, natural, okay, ok, patient/ADJ, plenty, popular, premium, productive, proper, rapid,
realistic, relax, renovated, rich, safe/ADJ, satisfactory, sharp, shiny, silent, simple, simplicity, sleekness, slim,
smile, snug, soft, solid, special/ADJ, steady, strong, sufficient, suitable, super, sweet/ADJ, thank, thanks, trust,
unobtrusive, unpretentious, upscale, usable, varied, warm/ADJ, waterproof, welcome, win, prefer, try the, right away,
up to date, up to par, close to, allow * to, able to, let you, a variety of, come back for, go back for, tons of`;

/** What a product is simply meant to do: faint praise where it does, a plain complaint where it does not. */
export const duties = `
work/VERB, works, worked, working, function/VERB, fit/VERB, fits, last/VERB, lasts, lasted, help/VERB, perform, deliver,
respond, connect, sync, pair/VERB, recognize, recognise, resolve, solve, honor, honour, apologize, apologise, care/VERB,
survive, match/VERB, support/VERB, cooperate, turn on, power on, stay on, stay in, hold * charge, go back, come back,
be back, buy * again, stay * again, use * again, order * again, make sense, make up for`;
