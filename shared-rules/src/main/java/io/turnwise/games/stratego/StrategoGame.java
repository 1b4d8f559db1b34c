package io.turnwise.games.stratego;

import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.GameOption;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Settings;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What the three Stratego games share, which is everything but a name, a board and an army. */
public abstract class StrategoGame implements HiddenGame {
    static final List<String> SEATS = List.of("Red", "Blue");

    /** Plies without an attack. Games between people have had 785. */
    private static final GameOption<Integer> QUIET_LIMIT = GameOption.range("quietLimit", 400, 100, 2000);

    private static final List<GameOption<?>> OPTIONS = List.of(QUIET_LIMIT);
    static final Settings DEFAULTS = Settings.defaults(OPTIONS);

    private final String id;
    private final Variant variant;
    private final Settings settings;
    private final DrawRules drawRules;
    private final Description description;

    StrategoGame(String id, String name, Variant variant, Settings settings) {
        this.id = id;
        this.variant = variant;
        this.settings = settings;
        drawRules = new DrawRules(false, settings.get(QUIET_LIMIT));
        description = new Description(
                name,
                SEATS,
                List.of(
                        "Capture the enemy Flag, or leave your opponent without a move. Each side first arranges its "
                                + variant.army.length() + " pieces in secret on its own " + variant.zoneRanks()
                                + " ranks.",
                        "A piece steps one square along a rank or file, never into a lake. A Scout runs any distance"
                                + " over empty squares. Bombs and the Flag never move.",
                        "Moving onto an enemy attacks it and shows both pieces. The stronger wins and equals both fall:"
                                + " Marshal, General, Colonel, Major, Captain, Lieutenant, Sergeant, Miner, Scout, Spy."
                                + " A Bomb beats every attacker but a Miner. A Spy that attacks the Marshal wins.",
                        "A piece may not go back and forth over the same ground more than three times running, and a"
                                + " chase may not repeat a position. " + drawRules.quietLimit()
                                + " moves without an attack are a draw."),
                variant.field().grid.cells(),
                Kinds.NAMES);
    }

    public Variant variant() {
        return variant;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Description description() {
        return description;
    }

    @Override
    public DrawRules drawRules() {
        return drawRules;
    }

    @Override
    public HiddenPosition start() {
        return new StrategoPosition(variant);
    }

    @Override
    public HiddenPosition parse(String text) {
        return Diagrams.parse(variant, text);
    }

    @Override
    public boolean hasSetup() {
        return true;
    }

    @Override
    public String randomSetup(Seat seat, RandomGenerator random) {
        return Setup.random(variant, seat, random).text();
    }

    @Override
    public Sampler sampler(Observation observation) {
        return new StrategoSampler(variant, observation);
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("SZ", variant.field().grid.sgfSize());
    }

    @Override
    public List<GameOption<?>> options() {
        return OPTIONS;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof StrategoGame game && id.equals(game.id) && settings.equals(game.settings);
    }

    @Override
    public final int hashCode() {
        return 31 * id.hashCode() + drawRules.quietLimit();
    }
}
