"use strict";

/** A fraction in lowest terms. */
class Exact {
  /** @param {bigint} n @param {bigint} d */
  constructor(n, d = 1n) {
    let [x, y] = [n < 0n ? -n : n, d < 0n ? -d : d];
    while (y) [x, y] = [y, x % y];
    if (d < 0n) x = -x;
    this.n = n / x;
    this.d = d / x;
  }

  /** Yes counts as 1, and text is written like `-3/2`. @param {Exact | boolean | number | string} thing */
  static of(thing) {
    if (thing instanceof Exact) return thing;
    const [n, d = 1] = typeof thing === "string" ? thing.split("/") : [thing];
    return new Exact(BigInt(n), BigInt(d));
  }

  /** A number as people type it, or why it is none. @param {string} typed @param {Calculation["limits"]} limits */
  static read(typed, limits) {
    const found = /^([-+−]?)(\d+)(?:[.,](\d+))?$/.exec(typed);
    if (!found) return "not_a_number";
    const [, sign, whole, decimals = ""] = found;
    if (/^[1-9]\d{0,2}$/.test(whole) && decimals.length === 3) return "ambiguous_number";
    if ((sign + whole).length > 20 || +whole > limits.number || decimals.length > limits.decimals) {
      return "number_too_large";
    }
    const digits = BigInt(whole + decimals);
    return new Exact(sign && sign !== "+" ? -digits : digits, 10n ** BigInt(decimals.length));
  }

  /** @param {Exact} other */
  plus(other) {
    return new Exact(this.n * other.d + other.n * this.d, this.d * other.d);
  }

  /** @param {Exact} other */
  minus(other) {
    return this.plus(new Exact(-other.n, other.d));
  }

  /** @param {Exact} other */
  times(other) {
    return new Exact(this.n * other.n, this.d * other.d);
  }

  /** @param {Exact} other */
  over(other) {
    return new Exact(this.n * other.d, this.d * other.n);
  }

  /** Below, at or above 0. @param {Exact} other */
  compare(other) {
    return Number(this.n * other.d - other.n * this.d);
  }

  floor() {
    return new Exact(this.n / this.d - (this.n % this.d < 0n ? 1n : 0n));
  }

  ceil() {
    return new Exact(this.n / this.d + (this.n % this.d > 0n ? 1n : 0n));
  }

  abs() {
    return this.n < 0n ? new Exact(-this.n, this.d) : this;
  }

  /** @param {Span} span */
  within({ low, high, lowExcluded, highExcluded }) {
    const above = low ? this.compare(Exact.of(low)) : 1;
    const below = high ? Exact.of(high).compare(this) : 1;
    return (lowExcluded ? above > 0 : above >= 0) && (highExcluded ? below > 0 : below >= 0);
  }

  /** Exact where `most` decimals can be, otherwise two and an ellipsis. @param {string} mark @param {number} most */
  format(mark, most) {
    const exact = 10n ** BigInt(most) % this.d === 0n;
    const places = exact ? most : 2;
    const all = String((this.abs().n * 10n ** BigInt(places)) / this.d).padStart(places + 1, "0");
    const digits = exact ? all.slice(-places).replace(/0+$/, "") : `${all.slice(-places)}…`;
    return `${this.n < 0n ? "−" : ""}${all.slice(0, -places)}${digits && mark}${digits}`;
  }
}
