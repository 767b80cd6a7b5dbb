/** Joins a session to its game's view and to the panels around it. Every action ends in `#show`. */

/** @import { Board } from "../engine/core/board.js" */
/** @import { GameModule } from "./game.js" */
/** @import { Mode } from "./session.js" */
import { say, t } from "../engine/core/messages.js";
import { load, scriptsOf } from "../engine/games/index.js";
import { computeHint } from "../device/compute.js";
import { showRival } from "../friends/rival.js";
import { offerSettingsOf, settingsButton } from "../pages/parts/header_tools.js";
import { afterPaint, find, findIfAny, html, setText } from "../shared/dom.js";
import { emitEvent, emitSolved } from "../shared/owner_events.js";
import { isEmbed, loadLaterBundle } from "../shared/site.js";
import { settingsOf } from "../store/settings.js";
import { CANNOT_SAVE, canSave } from "../store/storage.js";
import { holdViewsUntil, subscribe } from "../store/store.js";
import { CurrentHint } from "./current_hint.js";
import { onDeviceChange } from "./input/devices.js";
import { ignoreDoubleTap } from "./input/double_tap.js";
import { preventFlings } from "./input/flings.js";
import { keepKeysOnTheBoard, listenToShortcuts } from "./input/keyboard.js";
import { createHelp } from "./panels/help.js";
import { instructions } from "./panels/how_to.js";
import { MessageLine } from "./panels/message_line.js";
import { createResultArea, loadFinish } from "./panels/result_area.js";
import { Timer } from "./panels/timer.js";
import { createToolbar } from "./panels/toolbar.js";
import { Session } from "./session.js";

/**
 * Loads the board's game, and starts it in the page's `.player` element.
 * @param {HTMLElement} root @param {Board} board @param {Mode} mode
 */
export async function startPlayer(root, board, mode) {
  /** @type {GameModule} */
  const module = await load(board, "play");
  const settings = settingsOf(board.game, module.SETTINGS);
  new Player(root, module, new Session(board, module.create(board, settings), mode), settings);
}

const PREVIEW = t("Preview: no result is recorded.");
const MOVES_GONE = t("This device has the result, but not the moves that made it.");

class Player {
  #message = new MessageLine();
  #narrator = html("p", { class: "unseen", "aria-live": "polite" });
  #showsInstructions = false;
  /** The session's summary when it was last drawn. */
  #shown = "";
  #hasAskedForFinish = false;

  /** @param {HTMLElement} root @param {GameModule} module @param {Session} session @param {object} settings The game's own. It keeps this object, and reads it as it draws. */
  constructor(root, module, session, settings) {
    const isEmbedded = self !== top || isEmbed();
    const hasHints = Boolean(scriptsOf(session.board).hints);
    const focusBoard = () => this.view.focus();
    const commands = {
      undo: () => this.#runCommand(() => session.undo(), t("Undone")),
      redo: () => this.#runCommand(() => session.redo(), t("Redone")),
      restart: () => this.#restart(),
      hint: hasHints ? () => this.#showOrApplyHint() : null,
    };
    this.root = root;
    this.module = module;
    this.session = session;
    this.currentHint = new CurrentHint(session, computeHint);
    this.timer = new Timer(session, isEmbedded);
    this.toolbar = createToolbar(commands, focusBoard);
    this.resultArea = createResultArea(session, {
      say: (words) => this.#say(words),
      replay: () => this.#replay(),
    });
    const help = createHelp(root, session.board.game, module, hasHints, (isOpen) => {
      this.timer.pauseFor("help", isOpen);
      if (!isOpen) focusBoard();
    });

    offerSettingsOf({
      game: session.board.game,
      switches: module.SETTINGS ?? {},
      onToggle: (isOpen) => {
        this.timer.pauseFor("settings", isOpen);
        if (!isOpen && !session.solved) focusBoard();
      },
    });
    const hasHeader = !isEmbed() && findIfAny(".header-tools");

    const tools = html("div", { class: "tools" });
    find(".status", root).replaceChildren(
      this.timer.element,
      help.button,
      hasHeader ? "" : settingsButton(),
    );
    find(".controls", root).replaceChildren(
      tools,
      this.toolbar.element,
      this.resultArea.element,
      this.#message.element,
      this.#narrator,
    );
    this.view = session.game.mount({
      stage: find(".stage", root),
      tools,
      position: () => session.position,
      play: (position) => this.#applyChange(() => session.play(position)),
      announce: (words) => setText(this.#narrator, words),
      say: (words) => this.#say(words),
    });

    preventFlings(root);
    keepKeysOnTheBoard(root, focusBoard, () => !session.solved);
    listenToShortcuts(commands, () => !session.solved);
    onDeviceChange(() => this.#showsInstructions && this.#sayDefault());
    this.#saveOnLeaving();
    showRival(root, session);
    subscribe(() => {
      session.sync();
      const before = JSON.stringify(settings);
      Object.assign(settings, settingsOf(session.board.game, module.SETTINGS));
      if (session.summary !== this.#shown || JSON.stringify(settings) !== before) this.#show();
    });

    // The styles hide the board until this is set, and a hidden board cannot take the focus.
    document.body.dataset.ready = "";
    if (isEmbedded) {
      help.highlightIfNew();
      this.#pauseWhileOffScreen();
    } else if (!session.solved && !help.openIfNew()) focusBoard();
  }

  #pauseWhileOffScreen() {
    /** @param {boolean} seen */
    const onSight = (seen) => this.timer.pauseFor("offScreen", !seen);
    loadLaterBundle().then(
      ({ embedded }) => embedded.adaptToHostPage(this.root, onSight),
      () => onSight(true),
    );
  }

  #saveOnLeaving() {
    const leave = () => {
      this.view.settle?.();
      this.session.save();
    };
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", leave);
  }

  /** @param {() => unknown} change @param {string} [announcement] */
  #applyChange(change, announcement) {
    const { session } = this;
    session.sync();
    const [wasBegun, wasSolved] = [session.isBegun, session.solved];
    const counts = session.isFirstAttempt;
    change();
    const justWon = session.solved && !wasSolved;
    // A move shows that the board is visible, whatever the observer last reported.
    this.timer.pauseFor("offScreen", false);
    this.#show(justWon);
    if (counts && !wasBegun && session.isBegun) emitEvent("start", session.board);
    if (counts && justWon) emitSolved(session.outcome);
    if (announcement) setText(this.#narrator, announcement);
    // Ahead of the win, which then needs no network.
    if (!this.#hasAskedForFinish) afterPaint().then(loadFinish);
    this.#hasAskedForFinish = true;
    if (justWon) ignoreDoubleTap(find("main"));
  }

  /** @param {() => unknown} change @param {string} [announcement] */
  #runCommand(change, announcement) {
    this.view.settle?.();
    this.#applyChange(change, announcement);
  }

  #restart() {
    this.#runCommand(() => this.session.restart());
    if (this.session.past.length) this.#say(t("Board cleared. Undo brings it back."));
    this.view.focus();
  }

  #replay() {
    this.#applyChange(() => this.session.replay());
    find(".player-head", this.root).scrollIntoView({ block: "nearest" });
    this.view.focus();
  }

  /** The first press explains the step, and the second takes it. */
  async #showOrApplyHint() {
    this.view.settle?.();
    if (this.currentHint.shown) {
      ignoreDoubleTap(this.toolbar.hintButton);
      return this.#applyChange(() => this.currentHint.apply(), t("Hint applied"));
    }
    const { session } = this;
    const hintsBefore = session.hints;
    try {
      if (!(await this.currentHint.ask())) return;
      if (session.isFirstAttempt && session.hints > hintsBefore)
        emitEvent("hint", session.board, { hints: session.hints });
      ignoreDoubleTap(this.toolbar.hintButton);
      this.#show();
      this.#message.element.scrollIntoView({ block: "nearest" });
    } catch {
      this.#say(t("Hints could not be loaded. Check the connection and try again."));
    }
  }

  /** The winning move is painted first, since the result moves and changes most of the page. */
  #showResultAfterPaint() {
    this.root.classList.add("winning");
    const painted = afterPaint().then(() => {
      this.root.classList.remove("winning");
      this.resultArea.show(true);
    });
    holdViewsUntil(painted);
  }

  #show(justWon = false) {
    const { position, solved, past, future, game, summary } = this.session;
    this.#shown = summary;
    this.currentHint.dropIfStale();
    const hint = this.currentHint.shown;
    this.root.dataset.state = solved ? "solved" : "playing";
    this.toolbar.show({ canUndo: past.length > 0, canRedo: future.length > 0, isHinting: !!hint });
    if (justWon) this.#showResultAfterPaint();
    else this.resultArea.show(false);

    const { problem, stuck = false } = game.review(position);
    if (hint) this.#say(say(hint.sentences), "hinted");
    else if (problem) this.#say(problem, "problem");
    else this.#sayDefault();
    this.view.show(position, { solved, hint });
    this.timer.pauseFor("stuck", stuck);
  }

  #sayDefault() {
    const { game, position, solved, past } = this.session;
    if (solved) return this.#say(game.review(position).solved ? "" : MOVES_GONE);
    this.#say(past.length ? "" : instructions(this.module));
    this.#showsInstructions = !past.length;
  }

  /** @param {string} words @param {string} [kind] */
  #say(words, kind = "") {
    const warning = this.session.mode === "preview" ? PREVIEW : canSave() ? "" : CANNOT_SAVE;
    this.#showsInstructions = false;
    this.#message.show(words, kind, warning);
  }
}
