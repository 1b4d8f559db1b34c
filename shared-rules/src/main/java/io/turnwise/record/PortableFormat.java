package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.io.Reader;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Pattern;

/** A format of tag pairs and movetext: Portable Game Notation, or Portable Draughts Notation. */
abstract class PortableFormat implements RecordFormat, Dialect {
    private static final Pattern SGF_TREE = Pattern.compile("\\(\\s*+;");

    @Override
    public final boolean recognizes(String text) {
        var lexer = new PgnLexer(text, 0, this);
        PgnLexer.Token first = lexer.next();
        while (first == PgnLexer.Token.COMMENT) {
            first = lexer.next();
        }
        // Prose before an SGF tree may look like a damaged tag.
        int prose = first == PgnLexer.Token.FAULT ? text.length() : lexer.start();
        return first != PgnLexer.Token.END
                && !SGF_TREE.matcher(text).region(0, prose).find();
    }

    @Override
    public final Iterator<RecordText> split(Reader file) {
        return new PgnSplitter(file, this);
    }

    @Override
    public final GameRecord read(RecordText text, Game game) {
        return new PgnReader(text, this).read(game);
    }

    @Override
    public final Optional<String> write(GameRecord record) {
        if (!fits(record.line().game())) {
            return Optional.empty();
        }
        return Optional.of(TagWriter.write(record, this) + "\n" + MovetextWriter.write(record, this) + "\n\n");
    }
}
