/** A commitment as the host writes it, if a value is one in any case and with any white space around it. */
export function readCommitment(value: unknown): string | undefined {
  const digits = typeof value === "string" ? value.trim().toLowerCase() : "";
  return /^[\da-f]{64}$/.test(digits) ? digits : undefined;
}
