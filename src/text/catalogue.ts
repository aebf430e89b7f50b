export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

/** The English messages fix the type, so a missing or surplus Chinese one fails the build. */
export function catalogue<Messages>(en: Messages, zh: NoInfer<Messages>): Catalogue<Messages> {
  return { en, zh };
}
