package io.turnwise.sgf;

import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidOptionException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Settings;
import io.turnwise.rules.TypedText;
import java.util.LinkedHashMap;

/** Our SGF for every game but Go: {@code W} is the first seat, and moves and positions are the game's own texts. */
record OwnStyle() implements Style {
    private static final String OPTIONS = "XO";

    @Override
    public String tag(Seat seat) {
        return Header.tag(seat);
    }

    @Override
    public String spell(String move) {
        return move;
    }

    @Override
    public String read(String value) {
        return value;
    }

    @Override
    public boolean choosesSize() {
        return false;
    }

    @Override
    public Line readStart(RecordText text, Node root, Game game) {
        Game played = withOptions(text, root, game);
        String position = root.text(Header.START_POSITION);
        try {
            return position == null || position.isBlank() ? Line.start(played) : Line.from(played, position);
        } catch (InvalidPositionException refusal) {
            throw new InvalidPositionException("in XP (" + text.placeOf(root.offset()) + "), " + refusal.getMessage());
        }
    }

    /** The game under the record's own options: those that it names, and the defaults of the others. */
    private static Game withOptions(RecordText text, Node root, Game game) {
        if (game.options().isEmpty()
                || (!root.has(OPTIONS) && game.settings().changed().isEmpty())) {
            return game;
        }
        var values = new LinkedHashMap<String, Object>();
        for (String setting : root.texts(OPTIONS)) {
            String[] parts = setting.split("=", 2);
            if (!setting.isBlank()) {
                values.put(TypedText.tidy(parts[0]), parts.length == 2 ? parts[1] : "");
            }
        }
        try {
            return game.withSettings(Settings.defaults(game.options())).with(values);
        } catch (InvalidOptionException refusal) {
            throw SgfException.at(text, root.offset(), "in " + OPTIONS + ", " + refusal.getMessage());
        }
    }

    @Override
    public void writeStart(Node root, Line line) {
        root.set(Header.START_POSITION, line.startPosition());
    }

    @Override
    public void writeEnding(Node root, Line line) {
        ResultProperty.declare(root, line.result(), this);
    }

    @Override
    public void identify(Node root, Game game) {
        // Zero is our own convention: a record without GM would declare itself to be Go.
        root.set("GM", "0");
        root.set("RU", game.id() + "/" + game.rulesVersion());
        Header.identify(root, game);
        if (!game.options().isEmpty()) {
            root.set(OPTIONS, null);
            game.settings().changed().forEach((name, value) -> root.addText(OPTIONS, name + "=" + value));
        }
    }

    @Override
    public String setUpAdvice() {
        return "give a position's text as XP, in the root";
    }
}
