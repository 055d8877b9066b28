// The compiler's worker. It never runs what it compiles, so it serves every program.

import { compile, start } from "../clang/driver.js";
import { lineOf } from "../clang/lines.js";
import { serve } from "./serve.js";

export const api = { start, compile, lineOf };

serve(api);
