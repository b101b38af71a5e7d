import { coach } from "./coach.ts";
import { compare } from "./compare.ts";
import { browser } from "./harness.ts";
import { library } from "./library.ts";
import { dialogs, long } from "./long.ts";
import { review } from "./review.ts";
import { sizes } from "./sizes.ts";
import { waits } from "./waits.ts";

const BENCHMARKS: Record<string, (...given: string[]) => Promise<void>> = {
  compare,
  long,
  dialogs,
  coach,
  review,
  library,
  sizes,
  waits,
};

const [name = "", ...given] = process.argv.slice(2);
try {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(
      "Usage: scripts/bench compare FOLDER [ROUNDS] | long | dialogs | coach | review | library [ROUNDS] | sizes [ROUNDS] | waits [ROUNDS]",
    );
  await benchmark(...given);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
await browser.close();
process.exit();
