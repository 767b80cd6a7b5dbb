/** What the build puts above the code of `embed.js`. */
declare const SITE: {
  baseUrl: string | null;
  radius: number | null;
  /** By each language's tag, its folder. */
  homes: Record<string, string>;
  /** A path that only this site has. */
  picture: string;
};

/** What the build puts above static/theme_setter.js. */
declare const MODE: "light" | "dark" | null;
