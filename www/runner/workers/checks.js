// The functions that Clang's checks call when a program does what its language forbids, and those that its
// library lacks.

/** @import { RawFault } from "../types.js" */

/** The places in the program's code that were active when an error was made, the innermost first. @param {unknown} error */
export const offsetsOf = (error) =>
  [...String(/** @type {Error} */ (error).stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(
    ([, offset]) => offset,
  );

/**
 * @param {() => ArrayBuffer} memory
 * @param {{ fault?: RawFault }} seen Gets the first fault.
 */
export function checks(memory, seen) {
  /** @param {number} address */
  const word = (address) => new DataView(memory()).getUint32(address, true);
  /** @param {number} address */
  const text = (address) => new TextDecoder().decode(new Uint8Array(memory(), address).slice(0, 200)).split("\0")[0];
  // A check's record starts with a file, a line and a column. A type's has its width and then its name.
  /** @param {number} record */
  const typeOf = (record, which = 0) => word(record + 12 + 4 * which);
  /** A value of up to 32 bits is passed itself, and a wider one by its address. @param {number} type @param {number} passed */
  const value = (type, passed) => (word(type) >>> 17 > 5 ? new DataView(memory()).getBigInt64(passed, true) : passed);

  /** @param {(record: number, a: number, b: number) => string} describe */
  const handler =
    (describe) =>
    (/** @type {number} */ record, a = 0, b = 0) => {
      if (!seen.fault && text(word(record)).startsWith("program."))
        seen.fault = { what: describe(record, a, b), line: word(record + 4) };
    };
  /** @param {string} sign */
  const overflow = (sign) =>
    handler((record, a, b) => {
      const type = typeOf(record);
      if (sign === "/" && !value(type, b)) return "division by zero";
      return `signed integer overflow: ${value(type, a)} ${sign} ${value(type, b)} cannot be represented in type ${text(type + 4)}`;
    });
  /** Within the library, so the line must be found from the calls. @param {string} what */
  const misuse = (what) => {
    seen.fault ??= { what, offsets: offsetsOf(new Error()) };
  };
  return {
    __ubsan_handle_add_overflow: overflow("+"),
    __ubsan_handle_sub_overflow: overflow("-"),
    __ubsan_handle_mul_overflow: overflow("*"),
    __ubsan_handle_divrem_overflow: overflow("/"),
    __ubsan_handle_negate_overflow: handler((record, a) => `negation of ${value(typeOf(record), a)}`),
    __ubsan_handle_vla_bound_not_positive: handler((record, a) => `an array of ${value(typeOf(record), a)} elements`),
    __ubsan_handle_out_of_bounds: handler(
      (record, index) => `index ${value(typeOf(record, 1), index)} out of bounds for type ${text(typeOf(record) + 4)}`,
    ),
    __stepjudge_index: (/** @type {number} */ index, /** @type {number} */ size) =>
      seen.fault || misuse(`index ${index} out of bounds for type '[${size}]'`),
    __stepjudge_empty: () => misuse("empty container"),
    // The bottom of the stack, which no program reaches and survives.
    __cxa_allocate_exception: () => 1024,
    __cxa_free_exception() {},
    /** A type's record has its name second. @param {number} _ @param {number} type */
    __cxa_throw(_, type) {
      throw new Error(`${text(word(type + 4))} was thrown`);
    },
    __cxa_rethrow() {
      throw new Error("nothing was thrown");
    },
    // Only a program that is stepped through imports it, and gets another.
    __stepjudge_step() {},
    // There is no shell to run a command in.
    system: () => 0,
  };
}
