/**
 * Playtesting on many machines, through Redis. It needs Node, and the packages `bullmq` and `ioredis`.
 *
 * @module tilefall/queue
 */
export { simulateOnQueue, type QueueOptions } from "./simulate-on-queue.js";
export { startWorker, type QueueWorker, type WorkerOptions } from "./worker.js";
