package io.turnwise.cli.uci;

import io.turnwise.bots.Bot;
import io.turnwise.rules.GameOption;
import io.turnwise.rules.Settings;
import io.turnwise.rules.TypedText;
import java.util.List;
import java.util.Map;

/** What a GUI may set. Names are read in any case. */
final class UciOptions {
    private static final GameOption<Integer> MULTI_PV = GameOption.range("MultiPV", 1, 1, 256);
    private static final GameOption<Integer> MOVE_OVERHEAD = GameOption.range("Move Overhead", 30, 0, 5000);
    private static final GameOption<Boolean> CHESS960 = GameOption.flag("UCI_Chess960", false);

    private final GameOption<Integer> level;
    private final List<GameOption<?>> all;
    private Settings settings;

    UciOptions(int firstLevel) {
        level = GameOption.range("Level", firstLevel, Bot.LOWEST_LEVEL, Bot.HIGHEST_LEVEL);
        all = List.of(level, MULTI_PV, MOVE_OVERHEAD, CHESS960);
        settings = Settings.defaults(all);
    }

    /** The lines that offer them. */
    List<String> declarations() {
        return all.stream()
                .map(option -> "option name " + option.name() + " type " + type(option))
                .toList();
    }

    private static String type(GameOption<?> option) {
        return option.type() == GameOption.Type.BOOLEAN
                ? "check default " + option.defaultValue()
                : "spin default " + option.defaultValue() + " min "
                        + option.min().orElseThrow() + " max " + option.max().orElseThrow();
    }

    void set(String name, String value) {
        GameOption<?> option = all.stream()
                .filter(offered -> offered.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no option " + TypedText.quote(name)));
        settings = settings.with(Map.of(option.name(), value));
    }

    int level() {
        return settings.get(level);
    }

    int multiPv() {
        return settings.get(MULTI_PV);
    }

    /** The milliseconds that a move loses on its way to the clock. */
    int moveOverhead() {
        return settings.get(MOVE_OVERHEAD);
    }

    boolean chess960() {
        return settings.get(CHESS960);
    }
}
