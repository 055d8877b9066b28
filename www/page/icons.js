// The playground's icons: outlines on a grid of 24.

import { ICONS as PLAYER_ICONS } from "../player/icons.js";

export const ICONS = {
  ...PLAYER_ICONS,
  open: "M3 7V5h6l2 2h10v12H3z",
  draw: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  generate: "M4 4h16v16H4zM9 9h.01M15 9h.01M9 15h.01M15 15h.01",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  predict: "M4 5h16v12H12l-5 4v-4H4zM10 9.5a2 2 0 1 1 2 2M12 14h.01",
  projector: "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
  solve: "M9 18h6M10 21h4M9 15a6 6 0 1 1 6 0z",
  pack: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
  class: "M4 6l1.5 1.5L8 5M4 12l1.5 1.5L8 11M4 18l1.5 1.5L8 17M12 6h8M12 12h8M12 18h8",
  homework: "M6 3h13v18H6zM3 8h5M3 16h5M11 8h5M11 12h5",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  add: "M4 4h16v16H4zM12 8v8M8 12h8",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  figure: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5M12 17h.01",
  over: "M3 14a9 9 0 0 1 17-2M21 6v6h-6M12 18h.01",
  out: "M8 19v-6a5 5 0 0 1 5-5h7M16 4l4 4-4 4M4 19h8",
  close: "M6 6l12 12M18 6L6 18",
};
