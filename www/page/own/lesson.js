// What the playground needs of a user's own problem. It has no hints, no quiz and no drawing tools.

import { rulerType } from "../../views/grid.js";
import { stateOf, view } from "../../views/own/view.js";

/** @import { Example, Figures, Lesson } from "../../views/view.js" */

/** @type {Figures} */
const figures = {
  scale: 40,
  hasPath: () => false,
  legend: (drew, [scene]) => view.legend(scene).filter(({ colour }) => drew("any", colour)),
  margin(scale, { state, omits }) {
    const [{ size, roomFor }, edge] = [rulerType(scale), 8];
    const [left, top] = omits?.rulers ? [edge, edge] : [roomFor(stateOf(state).rows) + 9, size + 15];
    return { left, top, right: edge, bottom: edge };
  },
};

/** @param {Example[]} examples */
export const lessonWith = (examples) =>
  /** @type {Lesson} */ (
    /** @type {Partial<Lesson>} */ ({
      examples,
      figures,
      hints: [],
      drawOverlay() {},
      pointOfRow: () => null,
      rowsAt: () => null,
    })
  );
