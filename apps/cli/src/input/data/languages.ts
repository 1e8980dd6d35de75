// Frequent words that tell a review's language. Model-written from general knowledge.
import { wordSet } from "./words.js";

/** Frequent in English reviews and rare in other languages. */
export const englishWords = wordSet(`
  the and it its this that these those with without you your my our their they them she his we i'm i've it's not but are
  was were be been being have has had does did doesn't don't didn't isn't wasn't can can't cannot could would should won't
  of to from about after before than then when while where which what who why how there here if or because just very
  really too much many more most some any all every only even still again always never ever out up off over into by
  one two three first last other same such both each few lot little big small large long short high low new old
  good great nice fine love loved loves like liked best better bad worst worse poor awful terrible horrible amazing
  awesome wonderful fantastic perfect beautiful lovely cute pretty happy pleased satisfied disappointed disappointing
  recommend recommended highly easy hard quick quickly slow cheap expensive worth value money price prices quality
  product item works work worked working use used using useful useless buy bought purchase get got make made makes take
  go went come came try tried want need know think thanks thank please well okay yes nothing everything something
  time day days week month year years now back way thing people place food staff friendly helpful rude clean dirty room
  delicious tasty fresh excellent outstanding comfortable soft heavy light loud quiet broke broken waste fit fits size
  sound battery screen delivery shipping arrived expected described ordered served dinner lunch chicken favorite looks
  wow cool must enjoy enjoyed feel feels keep stopped experience customer special average decent yummy`);

/** Frequent in English, but also in some other language. They count where nothing else is foreign. */
export const sharedWords = wordSet("a an i is in on at as so no me do he for will also service fast top super");

/** Frequent in reviews in other languages written in Latin letters, and no part of English or of a dish's name. */
export const foreignWords = wordSet(`
  muy pero que los las una por para es está esta este todo bueno buena buen bien gracias producto calidad excelente
  perfecto recomiendo encanta malo mala llegó precio rápido funciona más sin lo se mucho genial
  não muito bom boa ótimo ótima otimo produto gostei recomendo uma com mais foi qualidade adorei obrigado péssimo
  très tres est pas je les des une pour avec dans sur mais il nous vous qui ce cette c'est j'ai bonne produit merci
  parfait parfaite rapide conforme recommande qualité livraison trop tout nul sympa efficace été voiture facile et pratique
  und ist nicht sehr das der ich ein eine zu auf für aber auch sich nach wie alles gut gute guter gutes schnell schnelle
  schlecht danke qualität lieferung gerne wieder einfach leider zufrieden empfehlen perfekt klasse
  molto non che è sono ottimo ottima prodotto buono buona grazie perfetto consiglio qualità tutto anche questo bellissimo
  het een niet ik voor zijn goed goede heel zeer erg maar ook naar mooi snel snelle geen tevreden
  og och ikke inte jeg jag det er är på å til till som att av ett veldig meget mycket fra har helt enkelt greit
  fungerte fornøyd takk tack tak bil bilen kjempebra anbefales dårlig snabb hurtig utmerket
  nie się jest bardzo polecam dobry dobra że jak wszystko velmi dobrý foarte și este nagyon hyvä erittäin ja ei
  çok bir ve için güzel iyi değil ürün ama teşekkürler harika
  yang tidak sangat bagus saya ini itu dengan untuk sudah bisa tapi mantap aplikasi nya banget rất không tốt của
  ang ng mga ako ko naman hindi yung lang kasi sana pag niyo nyo wala walang po ito nag talaga salamat maganda
  hai hain nahi nhi bahut bohot bhut accha acha achha achcha aur ke ki bhi mein hota kya raha yeh liye bekar`);
