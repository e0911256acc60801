// The first of the wishes that is English or is offered. "de-AT" counts as "de".
export const chooseLanguage = (wishes, offered) =>
  [...wishes, ...navigator.languages]
    .map((wish) => String(wish).trim().toLowerCase().split(/[-_]/)[0])
    .find((code) => code === "en" || Object.hasOwn(offered, code)) ?? "en";
