package io.turnwise.training.arena;

import io.turnwise.rules.Game;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.TypedText;
import io.turnwise.training.engine.ThinkingTime;
import io.turnwise.training.engine.UciEngine;
import java.util.LinkedHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An outside chess engine, named by its command and any options: {@code stockfish[Threads=1,Skill Level=3]}. */
record UciPlayer(UciEngine engine, int millis) implements Player {
    private static final Pattern WITH_OPTIONS = Pattern.compile("(.*)\\[([^\\[\\]]*)]", Pattern.DOTALL);

    static UciPlayer start(Game game, String text, int millis) {
        Matcher parts = WITH_OPTIONS.matcher(text);
        String command = parts.matches() ? parts.group(1).strip() : text;
        if (command.isEmpty()) {
            throw new IllegalArgumentException("uci: needs a command");
        }
        if (!game.id().equals("chess")) {
            throw new IllegalArgumentException("a UCI engine plays chess, not " + game.id());
        }
        var options = new LinkedHashMap<String, String>();
        for (String option : parts.matches() ? parts.group(2).split(",", -1) : new String[0]) {
            String[] sides = option.split("=", 2);
            if (sides.length < 2) {
                throw new IllegalArgumentException("an engine's option is NAME=VALUE, not " + TypedText.quote(option));
            }
            options.put(sides[0].strip(), sides[1].strip());
        }
        return new UciPlayer(new UciEngine(command, options), millis);
    }

    @Override
    public String move(Knowledge knowledge, long seed) {
        return engine.bestMove((Line) knowledge, new ThinkingTime.PerMove(millis));
    }

    @Override
    public void close() {
        engine.close();
    }
}
