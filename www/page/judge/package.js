// Fetches the problem that `?package=` names. It is not run or stored.

import { askJudge } from "../../runner/examine.js";
import { stampOf } from "../../share/stamp.js";
import { OwnProblem } from "../own/problem.js";
import { OWN } from "../state/catalog.js";
import { fetchUpload } from "../uploads.js";

/** Throws an error that the page can word. @param {string} address @param {import("../state/index.js").Workspace} workspace */
export async function fetchPackage(address, workspace) {
  const upload = await fetchUpload(address, "frame");
  const [file, url] = [upload.name.slice(0, -".zip".length), new URL(address, location.href)];
  const { definition, tests, faults } = await askJudge((api) => api.readProblem([upload]));
  if (!definition || !tests) throw Object.assign(new Error(), faults[0]);
  // A visitor's program is kept under this name, so it must be the same at every visit.
  const name = `${OWN}${file.replace(OWN, "").replace(/[^\w-]/g, "")}-${stampOf(url.pathname + url.search)}`;
  const hooks = { refresh: () => workspace.refresh(), isTrusted: () => workspace.isFound };
  return new OwnProblem(name, { definition, tests }, hooks);
}
