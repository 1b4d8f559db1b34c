package io.turnwise.testkit;

import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Grid;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.List;

/** The seats pass in turn, and no draw rule stops them. */
final class EndlessGame implements Game {
    @Override
    public String id() {
        return "endless";
    }

    @Override
    public Description description() {
        return new Description(
                "Endless", List.of("One", "Two"), List.of("Pass."), new Grid(1, 1).cells(), List.of("stone"));
    }

    @Override
    public DrawRules drawRules() {
        return new DrawRules(false, Integer.MAX_VALUE);
    }

    @Override
    public Position start() {
        return new Passing(Seat.FIRST);
    }

    @Override
    public Position parse(String text) {
        return new Passing(Seat.valueOf(text));
    }

    private static final class Passing implements Position {
        private Seat toMove;

        Passing(Seat toMove) {
            this.toMove = toMove;
        }

        @Override
        public Seat toMove() {
            return toMove;
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.clear();
            moves.add(0);
        }

        @Override
        public Result result() {
            return null;
        }

        @Override
        public void make(long move) {
            toMove = toMove.other();
        }

        @Override
        public void unmake(long move) {
            make(move);
        }

        @Override
        public long hash() {
            return toMove.ordinal();
        }

        @Override
        public int pieceAt(int cell) {
            return Pieces.NONE;
        }

        @Override
        public int victim(long move) {
            return Pieces.NONE;
        }

        @Override
        public String moveText(long move) {
            return "pass";
        }

        @Override
        public String text() {
            return toMove.name();
        }

        @Override
        public Position copy() {
            return new Passing(toMove);
        }
    }
}
