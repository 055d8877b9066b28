// Shapes that several views draw, as SVG path data within -50 to 50, facing right.

export const ARROW = "M-40-46L50 0-40 46Z";
export const CROSS = "M-28-28L28 28M28-28L-28 28";
export const LINE = "M-42 0H42";
