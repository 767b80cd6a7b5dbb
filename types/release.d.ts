/** What the build puts above the service worker's own code. */
declare const RELEASE: {
  folder: string;
  files: string[];
  entries: [path: string, type: string, text: string][];
};
