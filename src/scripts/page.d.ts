export {};

declare global {
  interface Window {
    /** The download that `head.js` starts, for `loader.js`. */
    appWasm: Promise<Response>;
  }
}
