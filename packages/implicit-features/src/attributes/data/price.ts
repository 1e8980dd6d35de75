// Model-written from general knowledge of how people speak of what things cost.
import type { AttributeKnowledge } from "../cue.js";

export const price: AttributeKnowledge = {
  name: "price",
  aliases: ["cost", "pricing", "price point", "price tag", "price range", "value", "value for money"],
  anywhere: {
    positive: `affordable, affordably, affordability, inexpensive, cheap, economical, bargain, a steal,
      budget-friendly, pocket-friendly, wallet-friendly, cost-effective, low-cost, low-priced, well-priced,
      reasonably priced, fairly priced, moderately priced, competitively priced, priced right, good deal, great deal,
      best deal, excellent deal, amazing deal, awesome deal, sweet deal, nice deal, fantastic deal, what a deal,
      good buy, great buy, excellent buy, bang for * buck, worth * money, worth * penny, worth * cent, worth * dollar,
      worth * buck, worth * extra, worth * investment, worth * splurge, worth it, money 's worth, moneys worth,
      money well spent, not break the bank, without breaking the bank, easy on * wallet, easy on * pocket,
      save * money, save * buck, for a song, next to nothing, dirt cheap, fraction of the`,
    negative: `expensive, over-priced, pricey, pricy, costly, spendy, exorbitant, extortionate, unaffordable,
      high-priced, overpay, overpaid, overcharge, overcharged, rip-off, ripped off, highway robbery, daylight robbery,
      cost * fortune, pay * fortune, spend * fortune, small fortune, arm and a leg, pretty penny, break the bank,
      through the nose, big bucks, top dollar, waste * money, wastage of money, money down the drain, throw * money,
      lot of money, much money, pay too much, charge too much, cost too much, hole in * wallet, hole in * pocket,
      out of * budget, sticker shock, set me back, set you back, bit steep, little steep, too steep, shell out,
      fork out, fork over`,
    either: `priced, cost/VERB, afford, budget, tight budget, save up, half as much, twice as much, $, £, €, ₹,
      dollar, bucks, rupee, rs, euro, cents, on sale, discount, discounted, clearance, coupon, splurge, spend * more,
      spend * less, spend * extra, spend * much, money, worth, pay/VERB, inr, usd`,
  },
  stated: { positive: "reasonable" },
};
