package io.turnwise.games.chess;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.GameOption;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import io.turnwise.rules.Settings;
import io.turnwise.rules.Symmetry;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Chess by the FIDE laws, with every draw automatic, and Chess960 as an option. */
@AutoService(Game.class)
public record Chess(boolean chess960) implements Game {
    static final Grid GRID = new Grid(8, 8);

    private static final GameOption<Boolean> CHESS960 = GameOption.flag("chess960", false);
    private static final List<Notation> NOTATIONS = List.of(new San(), new Uci());
    private static final DrawRules DRAW_RULES = new DrawRules(true, 100);
    private static final Description DESCRIPTION = new Description(
            "Chess",
            List.of("White", "Black"),
            List.of(
                    "Checkmate the enemy king: attack it so that it has no escape. No move may leave your own king"
                            + " attacked.",
                    "The king steps one square. The rook slides along ranks and files, the bishop along diagonals, the"
                            + " queen along both. The knight leaps two squares one way and one across. A pawn steps"
                            + " forward, by two from its start, takes diagonally, and is promoted on the last rank.",
                    "A king and a rook that have never moved may castle over empty squares, but not out of, through or"
                            + " into check. A pawn that has just stepped two squares may be taken en passant.",
                    "Stalemate is a draw, and so are too little material to mate, the third occurrence of a position,"
                            + " and 50 moves each without a capture or a pawn move."),
            GRID.cells(),
            Kinds.NAMES);

    private static final Position START = Fen.read(StartingArrays.fen(StartingArrays.USUAL), false);
    private static final Settings DEFAULTS = Settings.defaults(List.of(CHESS960));

    public Chess() {
        this(false);
    }

    static String sideName(int side) {
        return DESCRIPTION.seatNames().get(side);
    }

    @Override
    public String id() {
        return "chess";
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public DrawRules drawRules() {
        return DRAW_RULES;
    }

    @Override
    public Position start() {
        return chess960 ? parse(StartingArrays.fen(StartingArrays.USUAL)) : START.copy();
    }

    @Override
    public Position randomStart(RandomGenerator random) {
        return chess960 ? parse(StartingArrays.fen(random.nextInt(StartingArrays.COUNT))) : start();
    }

    @Override
    public Position parse(String text) {
        return Fen.read(text, chess960);
    }

    @Override
    public List<GameOption<?>> options() {
        return List.of(CHESS960);
    }

    @Override
    public Settings settings() {
        return chess960 ? DEFAULTS.with(Map.of(CHESS960.name(), true)) : DEFAULTS;
    }

    @Override
    public Game withSettings(Settings settings) {
        return new Chess(settings.get(CHESS960));
    }

    @Override
    public List<Notation> notations() {
        return NOTATIONS;
    }

    @Override
    public boolean recordsPlayPastDraws() {
        return true;
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("GM", "3", "SZ", GRID.sgfSize());
    }

    /** Only castling tells left from right, which is too little to forgo half of what a game teaches. */
    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.facingSeats(8), Symmetry.mirror(8));
    }

    @Override
    public int termCount() {
        return Terms.COUNT;
    }
}
