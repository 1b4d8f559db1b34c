/** @import { Seat } from "../types.js" */

/**
 * @param {Seat} seat
 * @returns {Seat}
 */
export function otherSeat(seat) {
  return seat === "first" ? "second" : "first";
}

/** @type {Seat[]} */
export const SEATS = ["first", "second"];
