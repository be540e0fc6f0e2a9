import { expect, it } from "vitest";
import { readAddress } from "../../src/queue/connect.js";

it.each([
  ["redis://localhost", "localhost:6379"],
  ["rediss://user:hunter2@[::1]:6380/3", "[::1]:6380"],
])("names %s by its host and port", (url, name) => {
  expect(readAddress(url).name).toBe(name);
});

it.each(["redis://:hunter%402@localhost", "redis://localhost?password=hunter%402"])(
  "keeps the password of %s out of a failure",
  (url) => {
    const { message } = readAddress(url).failure("lost", new Error("unknown command AUTH hunter@2"));
    expect(message).toBe("lost Redis at localhost:6379: unknown command AUTH ***");
  },
);

it.each([
  undefined,
  "localhost:6379",
  "http://:hunter2@localhost",
  "redis://hunter2:12/34@localhost",
  "redis://hunter2#x@localhost",
  "redis://:hunter2%@localhost",
])("refuses %s without repeating it", (url) => {
  expect(() => readAddress(url)).toThrow(/^redis must be a URL(?!.*hunter2)/);
});
