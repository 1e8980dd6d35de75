// Model-written from general knowledge of how people speak of the way things look.
import type { AttributeKnowledge } from "../cue.js";

export const appearance: AttributeKnowledge = {
  name: "appearance",
  aliases: ["look", "aesthetic"],
  anywhere: {
    positive: `stylish, sleek, chic, classy, fashionable, trendy, flattering, flatter/VERB, slimming, eye-catching,
      eye candy, head turner, turn heads, aesthetically, visually appealing, pleasing to the eye, snazzy, spiffy,
      good-looking, great-looking, nice-looking, cool-looking, sharp-looking, better-looking, best-looking,
      expensive-looking, look * good, look * great, look * nice, look * cool, look * amazing, look * awesome,
      look * fantastic, look * fabulous, look * sharp, look * perfect, look * wonderful, look * beautiful,
      look * premium, look * expensive, look * professional, look * modern, look * smart, look * fine, look * real,
      love * look, like * way * look, get * compliments, receive * compliments, many compliments, of compliments,
      nice design, cool design, modern design, love * design, love * style, nice color, great color, lovely color,
      beautiful color, gorgeous color, pretty color, rich color, nice colour, love * color, like * color,
      love * colour, love * print, love * pattern, beautiful print, perfect color, color * great, color * nice,
      color * perfect, color * lovely, color * pretty, color * vibrant, great design, look * pretty, a beauty,
      so pretty, very pretty, beautifully designed, show it off`,
    negative: `ugly, hideous, unattractive, unsightly, unflattering, frumpy, dowdy, matronly, gaudy, garish, tacky,
      drab, shapeless, boxy, eyesore, dorky, cheap-looking, look * cheap, look * bad, look * awful, look * terrible,
      look * horrible, look * weird, look * odd, look * strange, look * funny, look * silly, look * ridiculous,
      look * fake, look * dated, look * old, look * sloppy, look * pregnant, look * fat, look * dull, look * worn,
      look * plain, look * boring, look nothing like, look * different, color * off, color * dull, washed out color`,
    either: "look like a, look like an, make * look, as pictured",
  },
  visible: {
    positive: `beautiful, gorgeous, cute, adorable, attractive, elegant, handsome, stunning, sexy, feminine, colorful,
      colourful, shiny, sparkly, dainty, glamorous, dressy, sporty`,
  },
  object: { positive: "pretty, fancy, darling" },
  stated: { positive: "lovely, slick, vibrant" },
};
