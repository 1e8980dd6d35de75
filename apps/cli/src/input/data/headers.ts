// What exports call their columns. Model-written from general knowledge of the platforms named in docs/input.md.
// A header is compared in lower case, without accents, spaces or punctuation.
import { wordSet } from "./words.js";

/** For each role, groups of headers from the surest to the least sure. Headers in one group fit equally. */
export const headersByRole = {
  text: [
    `text body content review reviews reviewtext reviewbody reviewcontent reviewdescription reviewcomment reviewcomments
     reviewmessage reviewfull fullreview fulltext textreview customerreview customerreviews userreview productreview
     verifiedreviews comment comments feedback customerfeedback feedbacktext
     sentence testimonial verbatim texte texto testo tekst commentaire comentario kommentar rezension recensione resena`,
    "originaltext textoriginal rawtext commenttext commentbody commentcontent",
    "description message opinion remarks remark details snippet",
  ],
  pros: [
    `pros pro positive positives positivereview positivetext reviewpositive liked likedtext advantages prostext
     whatdoyoulikebest whatdidyoulike likesreview`,
  ],
  cons: [
    `cons con negative negatives negativereview negativetext reviewnegative disliked dislikedtext disadvantages constext
     whatdoyoudislike whatdidyoudislike`,
  ],
  title: [
    "reviewtitle reviewheadline reviewsummary reviewheading reviewheader reviewsubject commenttitle",
    "title headline heading titel titre titulo titolo",
    "summary subject header",
  ],
  rating: [
    `rating stars star starrating ratingstars reviewrating reviewstar reviewstars reviewscore reviewratingscore overall
     overallrating ratingoverall ratingsoverall ratingvalue imrating userrating customerrating reviewerscore
     reviewerrating numberofstars bubblerating`,
    "score ratings rate rated overallscore userscore productrating grade bewertung sterne note puntuacion estrellas nota",
  ],
  scale: ["bestrating reviewratingbestrating ratingbestrating ratingrange ratingscale maxrating"],
  recommended: [
    `recommended recommend recommends votedup isrecommended recommendedind dorecommend wouldrecommend recommendation
     recommendationtype`,
  ],
  helpful: [
    `helpful helpfulvotes helpfulvote helpfulcount helpfulvotecount helpfulness numhelpful foundhelpful helpfulyes
     helpfulnessnumerator useful usefulcount usefulvotes votesuseful votesup voteshelpful upvotes upvote upvotecount
     thumbsup thumbsupcount totalthumbsup positivefeedbackcount totalpositivefeedbackcount totalposfeedbackcount
     imvotesum votesum hilfreich utile`,
    "likes likecount likescount numberoflikes",
    "vote votes",
  ],
  date: [
    "unixreviewtime",
    `reviewdate datereviewed reviewedat reviewedon datepublished publisheddate publishedat publishedatdate published
     submissiontime submissiondate submittedat dateposted posteddate postedat postedon posted reviewcreationdate
     reviewsubmitdateandtime`,
    `date createdat created datecreated createddate createdon creationdate createtime createdtime timestampcreated
     createdatutc reviewtime at datum fecha`,
    "timestamp time datetime",
    "updated updatedat timestampupdated lastmodified dateadded",
  ],
  product: [
    "productparent parentasin",
    "productid businessid hotelid appid packagename commentpostid itemid clothingid listingid offeringid placeid gameid restaurantid bookid",
    "asin asins productasin",
    "sku productsku itemsku itemreviewedsku productcode productexternalid businessunitid locationid gmapid",
    "producthandle handle productslug",
    "gtin ean upc isbn productgtin",
  ],
  productName: [
    `product productname producttitle itemname itemtitle itemreviewed itemreviewedname originalproductname placeinfoname businessname hotelname hotel
     appname restaurantname restaurant gamename game placename listingname produkt produit producto prodotto`,
    "item app firm business companyname model modelname booktitle movietitle movie airline airlinename drugname artikel",
  ],
  category: ["productcategory producttype maincategory primarycategory", "category categoryname kategorie categoria"],
  id: ["reviewid reviewuuid recommendationid commentid sentenceid idreview rid", "id uuid"],
};

/** Words that may surround a known header without changing it, as in `reviews.numHelpful` or `content.label`. */
export const neutralWords = wordSet("review reviews label value attributes node fields data the your of dates oid");

/** Words that hint at a role in a header that is not known as a whole. The contents must then agree. */
export const hintWords = {
  text: wordSet("review text comment comments feedback opinion body"),
  rating: wordSet("rating rate stars star score"),
  helpful: wordSet("helpful useful upvotes"),
  date: wordSet("date created published posted submitted written timestamp"),
};

/** A header with one of these is about a person. */
export const personWords = wordSet(`
  user users username userid reviewer reviewers author customer buyer guest member profile person consumer client
  shopper nickname email mail phone ip steamid traveler traveller kunde autor auteur cliente usuario`);

/** A header with one of these identifies or locates something, and is never the review's words. */
export const identityWords = wordSet(`
  name names firstname lastname surname username nickname email mail phone ip address street city country location bio
  id url urls link image images picture photo avatar agent signature nom nombre`);

/** A header with one of these is about something other than the review itself. */
export const otherWords = wordSet(`
  reply replies replied response responses answer antwort reponse respuesta owner developer merchant seller vendor
  management admin internal moderator moderation translated translation total average avg aggregate mean best worst max
  min scraped scrape crawled crawl exported seen fetched order purchase birth birthday dob stay stayed visit experience
  not unhelpful down funny cool sentiment polarity weighted status language tags keys categories`);

/** Numbers under one of these are no rating, vote or date. Words may be anything: scrapers write "a-size-base". */
export const quantityWords = wordSet("age quantity qty price version page size rank index length count number nights");

/** Keys under which an API lists its records. */
export const listKeys = wordSet(`
  data result results items entry entries records rows list docs hits edges nodes comments feedback testimonials @graph`);

/** Headers of the labels in a table of labelled sentences. */
export const labelHeaders = ["categories", "labels", "category", "label", "aspects"];

/** What a column called "category" holds when it sorts the reviews and not the products. */
export const reviewKinds = wordSet(`
  positive negative neutral mixed good bad complaint praise question suggestion bug feedback review spam price service
  quality shipping delivery support usability ambience staff true false yes no`);
