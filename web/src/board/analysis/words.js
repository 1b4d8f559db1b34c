/** The words of the analysis board. */
export const ANALYSIS_WORDS = {
  loadingRecord: "Loading…",
  cannotAnalyse: "This record cannot be shown: {detail}",
  askEngine: "Ask the engine",
  engineThinking: "The engine is thinking…",
  engineLines: "The engine’s moves",
  share: "{share}%",
  winsIn: "wins in {moves}",
  losesIn: "loses in {moves}",
  setupMove: "set-up",
  askForSetup: "Ask the engine for {seat}’s set-up.",
  makeMainLine: "Make main line",
  openRecord: "Open a record",
  recordText: "Paste a record in SGF, PGN or PDN",
  chooseFile: "Choose a file",
  whichGame: "Which of its {count} games?",
  open: "Open",
};
