package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.io.Reader;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Pattern;

/** SGF, the format that is stored. */
class SgfFormat implements RecordFormat {
    private static final Pattern START = Pattern.compile("\\uFEFF?\\s*+\\(\\s*+;");

    @Override
    public String id() {
        return "sgf";
    }

    @Override
    public final String mediaType() {
        return "application/x-go-sgf";
    }

    @Override
    public boolean fits(Game game) {
        return true;
    }

    @Override
    public final boolean recognizes(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public final Iterator<RecordText> split(Reader file) {
        return new SgfSplitter(file);
    }

    @Override
    public final GameRecord read(RecordText text, Game game) {
        return GameRecord.read(text, game);
    }

    @Override
    public Optional<String> write(GameRecord record) {
        return Optional.of(record.write());
    }
}
