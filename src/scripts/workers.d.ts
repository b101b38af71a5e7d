// The constants that `crates/site` writes in front of the two workers.

/** Paths are from the game's root. */
declare const BUILD: {
  version: string;
  /** Each language's folder holds these, and a manifest. */
  pages: string[];
  manifest: string;
  /** The names of the pages' binaries, without their hashes. */
  apps: string[];
  files: string[];
  /** Each language's folder, with its script for the coach. */
  workers: Record<string, string>;
  coach: string[];
  table: string;
  /** Each file's SHA-256. */
  sums: Record<string, string>;
};

/** A cache's name is the prefix, the site's address and a space, and then a version or `tables`. */
declare const CACHES: { prefix: string; tables: string };

/** There is a copy of the coach's worker for each language. */
declare const COACH: {
  language: string;
  messages: string;
  /** Each file's length, which a compressing server hides. */
  lengths: Record<string, number>;
};
