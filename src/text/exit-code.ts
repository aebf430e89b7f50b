export const ExitCode = {
  done: 0,
  noAnswer: 1,
  badInput: 2,
  phoneTrouble: 3,
  stuck: 4,
  interrupted: 130,
} as const;

export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

export function worstExitCode(codes: readonly ExitCode[]): ExitCode {
  return Math.max(ExitCode.done, ...codes) as ExitCode;
}
