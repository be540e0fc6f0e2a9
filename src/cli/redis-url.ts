/** Holds the URL of the queue, so that its password need not show in a list of processes. */
export const REDIS_VARIABLE = "TILEFALL_REDIS_URL";

export function redisFromEnvironment(): string | undefined {
  const url = process.env[REDIS_VARIABLE]?.trim();
  return url === "" ? undefined : url;
}

/** A message with the password of any Redis URL hidden: a mistyped command has its arguments quoted back. */
export function withoutPasswords(text: string): string {
  const start = text.search(/rediss?:\//i);
  if (start < 0) return text;
  // A password that is not percent-encoded may hold any character. So a password in the query is hidden with the rest
  // of the query, and one before the host is hidden up to the last "@".
  const url = text.slice(start).replace(/([?&]\w*(?:pas|pwd|auth)\w*=)\S*?(?=['":.]*(\s|$))/gi, "$1***");
  return text.slice(0, start) + url.replace(/^(\w+:\/+).*@/s, "$1***@");
}
