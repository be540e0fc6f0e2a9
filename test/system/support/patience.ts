/** How long to wait for what is sure to come, in milliseconds. Only a test that fails waits it out. */
export const PATIENCE = 120_000;
