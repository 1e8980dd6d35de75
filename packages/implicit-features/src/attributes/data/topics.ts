// Model-written from general knowledge of restaurant, hotel, audio, app, bank, shop and gadget reviews.
import type { TopicKnowledge } from "../cue.js";

const dining = "food, restaurant, meal, menu, dish, flavor, flavour, sauce, taste";
const hosting = "staff, waiter, waitress, server, employee, hotel, restaurant, customer";

/** A topic's phrases replace an attribute's: "loud" is noise from a fan, and volume from a speaker. */
export const topics: TopicKnowledge[] = [
  {
    signs: dining,
    features: ["food", "taste", "flavor", "flavour"],
    positive: "delicious, delish, tasty, yummy, yum, flavorful, scrumptious, mouth-watering, juicy, tender, light",
    negative: `bland, tasteless, flavorless, greasy, soggy, stale, salty, overcooked, undercooked, inedible, heavy,
      tough`,
    either: "lighter, solid",
  },
  // A big salad or a little bar says nothing of a size that all dishes or rooms share.
  { signs: dining, features: ["size"], either: "big, large, small, tiny, huge, enormous, gigantic, massive, giant" },
  { signs: dining, features: [], either: "little, mini, long, short, thin, thick, tall, fit, fit in, sized, length" },
  // Where money is what the product handles, speaking of it is no remark on the price.
  {
    signs: "transaction, transfer, deposit, withdraw, withdrawal, loan, debit, banking",
    features: [],
    either: `money, pay/VERB, save * money, lot of money, much money, budget, save up, clearance, worth, $, £, €, ₹,
      dollar, bucks, rupee, rs, euro, cents, inr, usd`,
  },
  {
    signs: hosting,
    features: ["staff", "service", "customer service"],
    positive: "friendly, attentive, courteous, polite, welcoming, accommodating, hospitable, knowledgeable",
    negative: "rude, unfriendly, inattentive, unhelpful, impolite, unprofessional, condescending, ignore us",
  },
  {
    signs: "hotel, restaurant, room, bathroom, apartment, hostel",
    features: ["cleanliness"],
    positive: "clean, immaculate, tidy",
    negative: "dirty, dusty, stained",
  },
  {
    signs: "hotel, apartment, hostel, resort",
    features: ["location"],
    positive: "walking distance, centrally located, conveniently located, well located, close to everything",
    negative: "middle of nowhere, far from everything",
  },
  {
    signs: "speaker, bass, audio, headphone, earphone, earbud, headset, amp, treble",
    features: ["volume", "sound quality", "sound"],
    positive: "loud",
    negative: "inaudible",
    either: "quiet, deafening, silent, high-pitched",
  },
  {
    signs: "speaker, bass, audio, headphone, earphone, earbud, headset, amp, treble",
    features: ["sound quality", "sound"],
    negative: "tinny, muffled, muddy, distorted, boomy, shrill",
  },
  {
    signs: "fabric, dress, shirt, sweater, pants, sheet, towel",
    features: ["fabric", "material"],
    positive: "soft, silky",
    negative: "thin, sheer, see-through",
    either: "thick, stretchy",
  },
  {
    signs: "shipping, delivery, order, seller, courier, parcel",
    features: ["delivery", "shipping"],
    positive: "arrive * quickly, arrive * early, arrive * on time, arrive * promptly, ship * quickly, ship * fast",
    negative: "arrive * late, never arrive, lost in the mail",
  },
  {
    signs: "battery",
    features: ["battery life", "battery"],
    positive: "hold * charge, on a single charge, on one charge, between charges",
    negative: "drain * quickly, drain * fast, run out of juice",
  },
];
