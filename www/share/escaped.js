/** A value as text within HTML or SVG, or within a quoted attribute. @param {unknown} value */
export const escaped = (value) => String(value).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
