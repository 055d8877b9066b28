import buggy from "./buggy.cpp" with { type: "text" };
import cpp from "./starter.cpp" with { type: "text" };
import python from "./starter.py" with { type: "text" };

/** @type {import("../../view.js").Programs} */
export const fishing = { examples: { cpp, python, buggy } };
