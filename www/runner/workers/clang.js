// The compiler's worker. It never runs what it compiles, so it serves every program.

import { compile, lineOf, start } from "../clang/compile.js";
import { serve } from "./serve.js";

export const api = { start, compile, lineOf };

serve(api);
