package io.turnwise.games.go;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.GameOption;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Settings;
import io.turnwise.rules.Symmetry;
import java.util.List;
import java.util.Map;

/** Go with positional superko and without suicide, counted by area or by territory. Black is the first seat. */
@AutoService(Game.class)
public record Go(Settings settings) implements Game {
    static final List<String> SEATS = List.of("Black", "White");

    private static final GameOption<Integer> SIZE = GameOption.oneOf("size", 19, Points.SIZES);
    private static final GameOption<Integer> HANDICAP =
            GameOption.oneOf("handicap", 0, List.of(0, 2, 3, 4, 5, 6, 7, 8, 9));
    private static final GameOption<String> SCORING =
            GameOption.choice("scoring", "area", List.of("area", "territory"));
    private static final GameOption<Double> KOMI =
            GameOption.halves("komi", 7.5, -361, 361).withDefault(Go::usualKomi);
    private static final List<GameOption<?>> OPTIONS = List.of(SIZE, KOMI, HANDICAP, SCORING);
    private static final List<Notation> NOTATIONS = List.of(new Coordinates());
    private static final DrawRules DRAW_RULES = new DrawRules(false, DrawRules.MOVE_LIMIT);
    private static final List<String> PIECES = List.of("stone");
    private static final List<String> RULES = List.of(
            "Surround more of the board than your opponent. A move puts a stone on an empty point, or passes.",
            "Stones of one colour that are joined along the lines are a chain, and the empty points beside it are its"
                    + " liberties. Filling the last liberty of an enemy chain captures it.",
            "A move may not leave its own chain without a liberty, nor bring back an earlier arrangement of the"
                    + " stones. So a ko cannot be retaken at once.",
            "Two passes in a row stop play, and dead stones are taken off. Each side counts the empty points that it"
                    + " surrounds, and adds its stones under area scoring, or its prisoners under territory scoring."
                    + " White also gets the komi.");

    public Go() {
        this(Settings.defaults(OPTIONS));
    }

    private static double usualKomi(Settings settings) {
        if (settings.get(HANDICAP) > 0) {
            return 0.5;
        }
        return new Go(settings).countsTerritory() ? 6.5 : 7.5;
    }

    /** How many lines the board has each way. The point in column x and row y is the cell {@code y * size + x}. */
    public int size() {
        return settings.get(SIZE);
    }

    public double komi() {
        return settings.get(KOMI);
    }

    public int handicap() {
        return settings.get(HANDICAP);
    }

    /** Whether a side counts its prisoners, as opposed to its stones, beside the points that it surrounds. */
    public boolean countsTerritory() {
        return settings.get(SCORING).equals("territory");
    }

    @Override
    public String id() {
        return "go";
    }

    @Override
    public Description description() {
        return new Description("Go", SEATS, RULES, Points.of(size()).cells(), PIECES);
    }

    @Override
    public DrawRules drawRules() {
        return DRAW_RULES;
    }

    @Override
    public Position start() {
        var stones = new Stones(Points.of(size()));
        stones.points().handicap(handicap()).forEach(point -> stones.put(point, Stones.BLACK));
        return new GoPosition(this, stones, handicap() > 0 ? Seat.SECOND : Seat.FIRST);
    }

    @Override
    public Position parse(String text) {
        return PositionText.read(this, text);
    }

    @Override
    public List<GameOption<?>> options() {
        return OPTIONS;
    }

    @Override
    public Go withSettings(Settings settings) {
        return new Go(settings);
    }

    @Override
    public List<Notation> notations() {
        return NOTATIONS;
    }

    @Override
    public boolean movesDependOnPast() {
        return true;
    }

    @Override
    public boolean turnsBoard() {
        return false;
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("GM", "1", "SZ", Integer.toString(size()));
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.mirror(size()), Symmetry.diagonal());
    }
}
