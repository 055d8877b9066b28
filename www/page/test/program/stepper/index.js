// Stepping through the user's program: opening a recording, and keeping the editor and the board at its step.

import { batch, computed, signal, untracked } from "@preact/signals-core";
import { follow } from "../../../../follow.js";
import { isTyping } from "../../../../player/commands.js";
import { openStepping } from "../../../../runner/stepping.js";
import { moveAt, openingStep } from "./jumps.js";
import { markSteps } from "./line-marks.js";
import { stepperPanel } from "./panel.js";
import { revealChanges } from "./variables.js";
import { Walk } from "./walk.js";

/** @import { Request } from "../../../../runner/examine.js" */
/** @import { Stage, Tabs, Words, Workspace } from "../../../state/index.js" */
/** @import { Run } from "../runs.js" */

/** The player's keys, and those of a presenter's clicker. @type {Record<string, ((walk: Walk) => void) | undefined>} */
const KEYS = {
  ArrowRight: (walk) => walk.jump("line", 1),
  ArrowLeft: (walk) => walk.jump("line", -1),
  PageDown: (walk) => walk.jump("line", 1),
  PageUp: (walk) => walk.jump("line", -1),
  Home: (walk) => walk.seek(0),
  End: (walk) => walk.seek(walk.last),
  " ": (walk) => walk.playOrPause(),
};

/** @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs, source: import("../source.js").Source, project?: () => void }} deps */
export function createStepper({ words, stage, workspace, tabs, source, project }) {
  const walk = signal(/** @type {Walk | null} */ (null));
  /** The making of a recording, while it is under way or if it failed. */
  const opening = signal(/** @type {Run | null} */ (null));
  let work = new AbortController();

  // A click on a line gives the editor the focus, and these keys must not reach it.
  source.editor.element.addEventListener("keydown", (event) => takeKey(event) && event.stopPropagation(), true);

  const [text, input] = [computed(() => source.text), computed(() => workspace.draft.input)];
  const setting = computed(() =>
    JSON.stringify([
      workspace.problem,
      workspace.entry.own?.version,
      workspace.draft.options,
      source.languages[0],
      stage.player.hidden.output,
    ]),
  );
  follow(() => {
    void [text.value, input.value, setting.value];
    // A compiler's errors stay while they are being corrected.
    untracked(() => (walk.value || opening.value?.step) && close());
  });
  follow(() => {
    if (!tabs.showsProgram) walk.value?.pause();
  });
  follow(() => {
    // The editor has a document for each problem, and loses its place while another tab is open.
    void setting.value;
    if (!tabs.showsProgram) return;
    const [recording, step] = [walk.value?.recording, walk.value?.shown?.step];
    untracked(() => (recording && step !== undefined ? show(recording, step) : source.editor.apply(markSteps())));
  });

  /** @param {Walk["recording"]} recording @param {number} step */
  function show(recording, step) {
    const { lines, moves } = recording;
    source.editor.apply(markSteps(lines[step]));
    if (moves.length) stage.player.playback.seek(moveAt(recording, step));
    requestAnimationFrame(revealChanges);
  }

  /** @param {Request & { only: string }} request @param {import("./jumps.js").Start} start */
  async function open(request, start) {
    close();
    work = new AbortController();
    const [{ signal }, { source: program, languages, options, own, only }] = [work, request];
    /** @param {Omit<Run, "request">} run */
    const tell = (run) => {
      if (!signal.aborted) opening.value = { request, ...run };
    };
    /** @param {Error} trouble */
    const fail = (trouble) => {
      if (signal.aborted) return;
      close();
      opening.value = { request, trouble };
    };
    tell({ step: { name: "compiling" } });
    try {
      const asked = { source: program, languages, options, own, input: only };
      const opened = await openStepping(asked, signal, (step) => tell({ step }));
      if (!opened.recording) return tell({ outcome: opened.outcome });
      const fresh = new Walk(opened.recording, fail);
      if (!signal.aborted) await fresh.seek(openingStep(opened.recording, start));
      if (signal.aborted) return fresh.close();
      begin(fresh);
    } catch (trouble) {
      fail(/** @type {Error} */ (trouble));
    }
  }

  /** @param {Walk} fresh */
  function begin(fresh) {
    batch(() => {
      source.pickedLine.value = null;
      opening.value = null;
      walk.value = fresh;
    });
    stage.makeLegible();
    /** @type {HTMLElement | null} */ (document.querySelector(".walk input"))?.focus({ preventScroll: true });
    document.querySelector(".program")?.scrollIntoView({ block: "start" });
  }

  function close() {
    walk.value?.close();
    work.abort();
    batch(() => {
      walk.value = null;
      opening.value = null;
    });
  }

  function leave() {
    close();
    /** @type {HTMLElement | null} */ (document.querySelector(".run .step"))?.focus();
  }

  /** Tells whether it took the key. @param {KeyboardEvent} event */
  function onKey(event) {
    return !isTyping(event) && takeKey(event);
  }

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const [action, isPlain] = [KEYS[event.key], !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey)];
    if (!walk.value || !tabs.showsProgram || !action || !isPlain) return false;
    if (event.key === " " && event.target instanceof Element && event.target.matches("button, summary")) return false;
    event.preventDefault();
    action(walk.value);
    return true;
  }

  return {
    open,
    close,
    onKey,
    walk: () => walk.value,
    isOpen: () => walk.value !== null,
    opening: () => (opening.value?.request.options.problem === workspace.problem ? opening.value : null),
    render: () =>
      walk.value &&
      stepperPanel(walk.value, { words, source: source.text, pickedLine: source.pickedLine.value, leave, project }),
  };
}
