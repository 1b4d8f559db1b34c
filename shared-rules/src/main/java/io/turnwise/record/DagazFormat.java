package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.sgf.DagazGame;
import io.turnwise.sgf.GameRecord;
import java.util.Optional;

/** The bare moves that Dagaz saves and loads. They are read as any SGF is. */
final class DagazFormat extends SgfFormat {
    @Override
    public String id() {
        return "dagaz";
    }

    @Override
    public boolean fits(Game game) {
        return game instanceof DagazGame;
    }

    @Override
    public Optional<String> write(GameRecord record) {
        return record.writeDagaz();
    }
}
