// How cells about a reviewer, or by a merchant, look. Model-written from general knowledge.

/** A cell that is an e-mail address. */
export const emailAddress = /^[^\s@]+@[^\s@]+\.\p{L}{2,}$/u;

/** What a "title" column holds in a list of customers. */
export const honorific = /^(mr|mrs|ms|miss|mx|dr|prof|sir|herr|frau)\.?$/i;

/** A person's first and last name. */
export const fullName = /^\p{Lu}[\p{L}'’-]+( \p{Lu}[\p{L}'’.-]*){1,2}$/u;

/** The stock phrases of a merchant who answers a review. */
export const merchantReply =
  /\bthank(s| you)( so much| very much)? for (your (\w+ )?(feedback|review)|taking the time to|sharing your|bringing this)|\b(sorry|glad|happy|thrilled|delighted) to hear\b|\bwe apologi[sz]e\b|\bplease (contact|e-?mail|reach out to) (us|our)\b/i;
