package io.turnwise.cli.importer;

import io.turnwise.record.RecordException;
import io.turnwise.record.RecordFormat;
import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import io.turnwise.sgf.SgfException;
import java.nio.file.Path;

/** One game of a file cannot be taken. The others are not affected. */
final class RefusedGame extends Exception {
    RefusedGame(String why) {
        super(why);
    }

    static GameRecord unlessReadable(RecordFormat format, RecordText text, Game game) throws RefusedGame {
        try {
            return format.read(text, game);
        } catch (RecordException | SgfException | IllegalMoveException | InvalidPositionException refusal) {
            throw new RefusedGame(String.valueOf(refusal.getMessage()));
        }
    }

    /** One line in the form that editors jump to: the file, the line on which the game begins, and why. */
    String describe(Path file, RecordText game) {
        int blank = game.text().length() - game.text().stripLeading().length();
        return (file + ":" + game.placeOf(blank).line() + ": " + getMessage()).replaceAll("\\p{Cc}", " ");
    }
}
