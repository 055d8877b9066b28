// The judging frame: one problem, the program's editor, its verdict and the board. docs/embedding.md describes it.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { coded } from "../../engine/boot.js";
import { languageOfFile } from "../../engine/lab.js";
import { follow } from "../../follow.js";
import frameStrings from "../../locales/frame.json" with { type: "json" };
import labStrings from "../../locales/lab.json" with { type: "json" };
import ownStrings from "../../locales/own.json" with { type: "json" };
import pageStrings from "../../locales/page.json" with { type: "json" };
import programStrings from "../../locales/program.json" with { type: "json" };
import { isOnText } from "../../player/attributes.js";
import { StepJudge } from "../../player/builtin.js";
import { faults } from "../../player/faults.js";
import { Player } from "../../player/model/player.js";
import { plugins } from "../../player/registry.js";
import { Screen } from "../../player/screen.js";
import { judgeStrings } from "../../runner/toolchains.js";
import { resolveTheme } from "../../styles/adopt.js";
import { LESSONS } from "../../views/lessons.js";
import { view as ownView } from "../../views/own/view.js";
import { fileButton } from "../file-button.js";
import { limitsOf } from "../limits.js";
import { annotateInput, applyLook } from "../look.js";
import { formatted, termsOf } from "../own/statement.js";
import { readProgram } from "../program-file.js";
import { BUILTIN, catalogEntry } from "../state/catalog.js";
import { Settings, Stage, Tabs, Workspace } from "../state/index.js";
import { textOf } from "../state/workspace.js";
import { createProgramTool } from "../test/program/index.js";
import { TextEditor } from "../text-editor.js";
import { troubleAlert } from "../trouble.js";
import { errorAlert } from "../widgets.js";
import { fetchPackage } from "./package.js";
import { resultOf } from "./result.js";

const STRINGS = [frameStrings, pageStrings, labStrings, programStrings, judgeStrings, ownStrings, ownView.strings];

/** Gives the function that renders it. @param {URLSearchParams} query */
export function createFrame(query) {
  const player = new Player(plugins);
  const settings = new Settings([
    ...STRINGS,
    ...Object.values(LESSONS).map(({ strings }) => strings),
    ...player.strings,
  ]);
  settings.visit({ lang: query.get("lang") ?? undefined, homework: isOnText(query.get("homework")) });
  const { words, isHomework } = settings;
  const screen = new Screen(player, {
    isPlayground: true,
    get overlays() {
      return [program.failureView.overlay()];
    },
  });
  const editor = new TextEditor({
    change: (text, how) => void workspace.take(text, { run: how === "paste" ? undefined : how }),
  });
  /** @type {Workspace} */
  const workspace = new Workspace(player, editor, BUILTIN[0], {});
  const [stage, tabs] = [new Stage(screen, workspace, words), new Tabs("program", "")];
  /** Whether the problem has come, or why it has not. */
  const arrival = signal(/** @type {{ own?: import("../own/problem.js").OwnProblem, error?: Error } | null} */ (null));
  const fileError = signal(/** @type {Error | null} */ (null));
  /** @type {ReturnType<typeof createProgramTool>} */
  const program = createProgramTool({
    words,
    isHomework,
    stage,
    workspace,
    tabs,
    fileButton: () => fileButton(words, openFile),
    otherTools: () => errorAlert(fileError.value && words.fault(fileError.value)),
  });
  const element = new StepJudge(screen);
  const address = query.get("package");

  effect(() => applyLook(element, words.language, resolveTheme(query.get("theme") ?? settings.theme)));
  follow(() => annotateInput(editor, player, words));
  follow(() => {
    const run = program.lastRun.value;
    const detail = run && untracked(() => resultOf(run, address ?? workspace.problem, words));
    if (detail && parent !== window) parent.postMessage({ stepjudge: "judged", detail }, "*");
  });
  addEventListener("keydown", program.onKey);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", onDrop, true);
  open().then(
    (own) => (arrival.value = { own }),
    (error) => (arrival.value = { error }),
  );

  async function open() {
    // Such a frame may neither fetch the compilers nor keep them.
    if (origin === "null" && location.protocol !== "file:") throw coded("frame.sandboxed", "The frame has no origin.");
    const own = address ? await fetchPackage(address, workspace) : undefined;
    const problem = own?.name ?? query.get("problem") ?? BUILTIN[0];
    if (!own && !BUILTIN.includes(problem))
      throw Object.assign(coded("frame.no-problem", "The problem is unknown."), {
        args: { problem, known: BUILTIN.join(", ") },
      });
    player.speak(words.language);
    // Showing a package's sample would run its solution, and so download a compiler.
    const input = own ? "" : textOf(problem, LESSONS[problem].examples[0]);
    await workspace.preview("link", { draft: { problem, input, options: {}, origin: "link" } }, 0);
    tabs.show("test");
    return own;
  }

  /** @param {File} file */
  function openFile(file) {
    fileError.value = null;
    readProgram(file).then(
      (source) => program.source.replace(source, languageOfFile(file.name) ?? undefined),
      (error) => (fileError.value = error),
    );
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(file);
  }

  const hasInput = computed(() => workspace.draft.input.trim() !== "");

  return () => {
    if (!arrival.value) return html`<main><progress aria-label=${words.text("loading")}></progress></main>`;
    const [{ own, error }, { problem }] = [arrival.value, workspace];
    if (error) return html`<main>${troubleAlert(error, words)}</main>`;
    const statement = own?.definition.statement;
    return html`<main class="judging">
      <div class="terms"><h1>${words.message(catalogEntry(problem).facts.title)}</h1>
        ${own ? termsOf(own.definition, words) : limitsOf(words, problem, stage.lesson.limits)}
        ${statement ? html`<details><summary>${words.text("own.statement")}</summary>${formatted(statement)}</details>` : nothing}
      </div>
      ${program.render()}
      <section class="stage" aria-label=${words.text("page.player")}>
        <div class="player" ?hidden=${!hasInput.value}>${element}</div>
        <details class="own-input"><summary>${words.text("frame.input")}</summary>
          ${editor.element}${hasInput.value ? faults(player, editor) : nothing}</details>
      </section>
    </main>`;
  };
}
