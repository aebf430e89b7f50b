export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

/** The English messages fix the type, so a missing or surplus Chinese one fails the build. */
export function catalogue<Messages>(en: Messages, zh: NoInfer<Messages>): Catalogue<Messages> {
  return { en, zh };
}

/** For a message that stays on show while the language is switched. */
export const inEachLanguage = (word: (language: Language) => string): Catalogue<string> => ({
  en: word('en'),
  zh: word('zh'),
});

/** A message for each kind of value, which `Key` tells apart. One that quotes the value is a function of it. */
export type Wordings<Value, Key extends keyof Value> = {
  readonly [Kind in Value[Key] & string]: string | ((value: Value & Record<Key, Kind>) => string);
};

/** A value in words, given its entry in some `Wordings`. */
export const worded = (entry: string | ((value: never) => string), value: unknown): string =>
  typeof entry === 'string' ? entry : entry(value as never);
