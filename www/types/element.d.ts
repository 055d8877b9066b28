// The public types of "stepjudge/element". www/player/element.js is checked against them.

import type { AnyState, InputError, Options } from "./index.js";

export interface StepJudgeEvents {
  load: CustomEvent<AnyState>;
  step: CustomEvent<AnyState>;
  end: CustomEvent<AnyState>;
  /** Only a fault in the input has a line and a column. */
  error: CustomEvent<Error & Partial<InputError> & { file?: string }>;
}

export interface StepJudgeApi {
  /** Resolves once the engine has started and the element's own input has been tried. */
  readonly ready: Promise<void>;
  load(input: string, options?: Options): AnyState;
  get step(): (count?: number) => AnyState;
  /** Sets the `step` attribute. */
  set step(start: number | string | null | undefined | ((count?: number) => AnyState));
  seek(step: number): AnyState;
  state(): AnyState;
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

type Flag = boolean | string;

/** Any attribute of an HTML element may stand beside these. */
export interface StepJudgeAttributes {
  problem?: string;
  src?: string;
  step?: number | string;
  phase?: number | string;
  tail?: "moves" | "blocks";
  theme?: "light" | "dark";
  autoplay?: Flag;
  loop?: Flag;
  compact?: Flag;
  editable?: Flag;
  predict?: Flag;
  "hide-output"?: Flag;
  [attribute: string]: unknown;
}

declare global {
  interface HTMLElementTagNameMap {
    "step-judge": StepJudge;
  }

  // This merges with React's own types, and needs none where React is not used.
  namespace React.JSX {
    interface IntrinsicElements {
      "step-judge": StepJudgeAttributes;
    }
  }
}
