// The three ages, which name the lanes, the hands and the kinds of mana.

export const AGES = ["dawn", "day", "dusk"];
export const AGE_NAMES = ["Dawn", "Day", "Dusk"];
