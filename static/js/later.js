/** What a built board does not need in order to open. Pages get it through `loadLaterBundle()`, as one more request. */

export * as finish from "./play/finish/panel.js";
export * as embedded from "./play/embedded.js";
export * as rivalEntry from "./friends/rival_entry.js";
export * as boardDays from "./pages/parts/board_days.js";
export * as catchUp from "./pages/parts/catch_up.js";
export * as dialogs from "./pages/parts/dialogs.js";
export * as solvedTicks from "./pages/parts/solved_ticks.js";
export * as resultsFile from "./store/results_file.js";
export * as gallery from "./gallery/page.js";
export * as archive from "./pages/archive.js";
export * as calendar from "./pages/calendar.js";
export * as day from "./pages/day.js";
export * as home from "./pages/home.js";
export * as fromDevice from "./pages/parts/from_device.js";
export * as router from "./pages/router.js";
