// Fetches the problem that `?package=` names. It is not run or stored.

import { coded } from "../../engine/boot.js";
import { askJudge } from "../../runner/examine.js";
import { stampOf } from "../../share/stamp.js";
import { OwnProblem } from "../own/problem.js";
import { OWN } from "../state/catalog.js";
import { attempt } from "../store/records.js";

/** Throws an error that the page can word. @param {string} address @param {import("../state/index.js").Workspace} workspace */
export async function fetchPackage(address, workspace) {
  /** @param {string} code */
  const failed = (code) => Object.assign(coded(code, `Could not fetch ${address}.`), { file: address });
  const url = attempt(() => new URL(address, location.href));
  if (url?.origin !== location.origin) throw failed("frame.other-site");
  const response = await fetch(url, { mode: "same-origin" }).catch(() => null);
  if (!response?.ok) throw failed("frame.no-package");
  const file = url.pathname.replace(/.*\/|\.(?:zip|kpp)$/gi, "");
  const upload = { name: `${file}.zip`, content: await response.blob() };
  const { definition, tests, faults } = await askJudge((api) => api.readProblem([upload]));
  if (!definition || !tests) throw Object.assign(new Error(), faults[0]);
  // A visitor's program is kept under this name, so it must be the same at every visit.
  const name = `${OWN}${file.replace(OWN, "").replace(/[^\w-]/g, "")}-${stampOf(url.pathname + url.search)}`;
  const hooks = { refresh: () => workspace.refresh(), isTrusted: () => workspace.isFound };
  return new OwnProblem(name, { definition, tests }, hooks);
}
