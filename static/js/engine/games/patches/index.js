/** Patches: its generators by version. */

import { generate } from "./generator.js";

export const GENERATORS = { 1: generate };
