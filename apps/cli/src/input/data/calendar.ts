// Model-written from general knowledge.

const spellings = [
  "jan january januar janvier enero ene gennaio janeiro januari",
  "feb february februar février febrero febbraio fevereiro februari",
  "mar march märz mär mars marzo março maart",
  "apr april avril abril abr aprile",
  "may mai mayo maggio maio mei",
  "jun june juni juin junio giugno junho",
  "jul july juli juillet julio luglio julho",
  "aug august août agosto augustus",
  "sep sept september septembre septiembre settembre setembro",
  "oct october okt oktober octobre octubre ottobre outubro",
  "nov november novembre noviembre novembro",
  "dec december dez dezember décembre diciembre dic dicembre dezembro",
];

/** Each month's number by its name, in the languages of the larger shops. */
export const months = new Map(
  spellings.flatMap((names, index) => names.split(" ").map((name) => [name, index + 1] as const)),
);
