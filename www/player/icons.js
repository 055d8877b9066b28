// The player's icons: outlines on a grid of 24.

export const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  forward: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  nextEvent: "M5 6l6 6-6 6M13 6l6 6-6 6",
  previousEvent: "M19 6l-6 6 6 6M11 6l-6 6 6 6",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M18 12a6 6 0 1 0 0 .01M12 12h.01",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  done: "M5 13l5 5L20 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};
