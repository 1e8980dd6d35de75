import { Command } from "commander";
import { printable } from "../output/printable.js";

/** `reviewsift worker`. */
export const workerCommand: Command = new Command("worker")
  .description("Work on the batches that `analyze --queue` queues. Start one per core, on any number of machines.")
  .requiredOption("--queue <redis-url>", "the Redis server that holds the queue")
  .addHelpText("after", "\nExample:\n  reviewsift worker --queue redis://localhost:6379")
  .action(async ({ queue }: { queue: string }) => {
    const { serve } = await import("../execution/queue/serve.js");
    const worker = await serve(queue, (message) => console.error(printable(message)));
    await new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
    await worker.stop();
  });
