// The bar above an exercise: the homework's title, and what a pupil or a teacher does with the whole of it.

import { html, nothing, signal } from "../../common.js";
import { button, errorAlert, ICONS, iconButton, saveButton } from "../../widgets.js";
import { saveHandIn } from "./files.js";

/** @import { Homework } from "../../state/homework.js" */

/**
 * @param {{ words: import("../../state/index.js").Words, shelf: import("./shelf.js").Shelf, edit(): void, writeNew(): void, markClass(): void,
 *   draftOf(problem: string): import("../../store/programs.js").ProgramDraft }} deps
 */
export function createHomeworkBar({ words, shelf, edit, writeNew, markClass, draftOf }) {
  /** Of the last handing in, with the programs that it was for. */
  const told = signal({ programs: "", text: "", isFault: false });
  const programsOf = (/** @type {Homework} */ { name, exercises }) =>
    JSON.stringify([name, exercises.map(({ problem }) => draftOf(problem))]);

  /** @param {Homework} homework */
  function handingIn(homework) {
    /** @param {{ target: HTMLInputElement }} typed */
    const rename = ({ target: { value } }) => shelf.change(() => ({ pupil: value }));
    /** @param {SubmitEvent} event */
    const save = async (event) => {
      event.preventDefault();
      const [programs, all] = [programsOf(homework), homework.exercises.length];
      told.value = await saveHandIn(homework, draftOf).then(
        (count) => ({
          programs,
          text: words.text(count ? "homework.handed" : "homework.no-program", { count, all }),
          isFault: !count,
        }),
        (error) => ({ programs, text: words.fault(error), isFault: true }),
      );
    };
    const submit = (/** @type {MouseEvent} */ { currentTarget }) =>
      /** @type {HTMLButtonElement} */ (currentTarget).form?.requestSubmit();
    return html`<form class="row" @submit=${save}><input required pattern=".*\\S.*" maxlength="80" autocomplete="off" aria-label=${words.text("homework.pupil")}
        placeholder=${words.text("homework.pupil")} .value=${homework.pupil ?? ""} @input=${rename}>
      ${saveButton(words.text("homework.hand-in"), submit, { once: true })}</form>`;
  }

  const setting = () =>
    html`<div class="row">${button(words.text("homework.write"), writeNew, { once: true })}${button(words.text("homework.edit"), edit)}${button(words.text("teach.class"), markClass)}</div>`;

  /** @param {Homework} homework */
  return (homework) => {
    const { text, isFault } =
      told.value.text && told.value.programs === programsOf(homework) ? told.value : { text: "", isFault: false };
    return html`<section class="card homework-bar" aria-label=${words.text("homework")}><h2>${homework.title}</h2>
      ${iconButton(ICONS.close, words.text("homework.close"), () => shelf.close())}
      ${homework.isForPupils ? handingIn(homework) : setting()}
      <div aria-live="polite">${isFault ? errorAlert(text) : text || nothing}
        ${shelf.corrected.value.length ? html`<p>${words.text("homework.corrected", { titles: shelf.corrected.value.join(", ") })}</p>` : nothing}
        ${shelf.isUnsaved.value ? html`<p class="fault warning">${words.text("homework.unsaved")}</p>` : nothing}</div></section>`;
  };
}
