// The public types of "stepjudge/element". www/player/element.js is checked against them.

import type { InputError, Options, State } from "./index.js";

export interface StepJudgeEvents {
  load: CustomEvent<State>;
  step: CustomEvent<State>;
  end: CustomEvent<State>;
  /** Only a fault in the input has a line and a column. */
  error: CustomEvent<Error & Partial<InputError>>;
}

export interface StepJudgeApi {
  /** Resolves once the engine has started and the element's own input has been tried. */
  readonly ready: Promise<void>;
  load(input: string, options?: Options): State;
  step(count?: number): State;
  seek(step: number): State;
  state(): State;
  play(): void;
  pause(): void;
}

export type StepJudge = StepJudgeApi & {
  addEventListener<T extends keyof StepJudgeEvents>(
    type: T,
    listener: (event: StepJudgeEvents[T]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & HTMLElement;

export const StepJudge: { prototype: StepJudge; new (): StepJudge };

declare global {
  interface HTMLElementTagNameMap {
    "step-judge": StepJudge;
  }
}
