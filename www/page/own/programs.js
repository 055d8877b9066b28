// The editors of a problem's solution, generator and checker.

import { CODE_EXTENSIONS, follow, html, languagesOf, nothing, readAs, TextEditor, untracked } from "../common.js";
import { sourceFileName } from "../source-code.js";
import { aside, linkButton } from "../widgets.js";
import checker from "./checker-start.py" with { type: "text" };
import { movedLine } from "./moved-line.js";

/** @import { OwnProblem } from "./problem.js" */
/** @typedef {"solution" | "generator" | "checker"} Role */

const WHAT = { solution: "own.solution.what", generator: "own.generator.what", checker: "own.checker.testlib" };

/** @param {Role} role @param {{ words: import("../state/index.js").Words, current(): OwnProblem | undefined, myProgram(): string,
 *   makeTests(problem: OwnProblem): unknown }} deps */
export function createProgramEditor(role, { words, current, myProgram, makeTests }) {
  const editor = new TextEditor({ change: (source, _, isFresh) => write(source, isFresh) }, CODE_EXTENSIONS);
  /** @type {OwnProblem | undefined} */
  let shown;
  /** The source that the editor is known to hold. */
  let held = "";
  follow(() => editor.label(words.text(`own.${role}`), ""));
  follow(() => {
    const problem = current();
    const program = problem?.definition[role];
    untracked(() => {
      const source = program?.source ?? "";
      if (problem && problem !== shown) editor.switchTo(problem.name, source);
      // Another tab may have changed it.
      if (problem && (problem !== shown || source !== held)) editor.replace(source);
      [shown, held] = [problem, source];
      editor.apply(readAs(program?.language ?? "cpp"));
    });
  });

  /** @param {string} source @param {boolean} isFresh Whether it has taken the place of another program. */
  function write(source, isFresh) {
    const problem = current();
    if (!problem) return;
    const [old, { settings }] = [problem.definition[role], problem];
    const [language] = old && !isFresh && old.source.length > 80 ? [old.language] : languagesOf(source);
    const file = old?.language === language ? old.file : sourceFileName(role, language);
    const board =
      role === "solution" && settings.board && old
        ? { ...settings.board, line: movedLine(settings.board.line, old.source, source) }
        : settings.board;
    const protocol = role === "checker" && !old ? "testlib" : settings.protocol;
    held = source.trim() ? source : "";
    problem.define({
      [role]: source.trim() ? { file, language, source } : null,
      settings: { ...settings, board, protocol },
    });
  }

  /** @param {OwnProblem} problem */
  function render(problem) {
    const { definition } = problem;
    const starter = { solution: myProgram().trim() && myProgram(), generator: "", checker }[role];
    const start = () => {
      editor.replace(starter);
      write(starter, true);
    };
    return html`<details ?open=${role === "solution" && problem.isFromNothing}><summary>${words.text(`own.${role}`)} <span class="aside">${definition[role]?.file ?? words.text("own.none")}</span></summary>
      ${aside(words.text(role === "checker" && definition.checker ? `own.checker.${definition.settings.protocol}` : WHAT[role]))}
      ${starter && !definition[role] ? html`<p>${linkButton(words.text(role === "solution" ? "own.use-mine" : "own.starter"), start)}</p>` : nothing}
      ${role === "generator" ? html`<p>${makeTests(problem)}</p>` : nothing}
      ${editor.element}</details>`;
  }

  return { render };
}
