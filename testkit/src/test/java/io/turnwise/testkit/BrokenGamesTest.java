package io.turnwise.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Symmetry;
import io.turnwise.rules.Viewer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Plants one fault at a time in a sound game, to show that the test kit finds it. */
class BrokenGamesTest {
    /** What a method does in place of its real work. */
    private interface Fault {
        Object answer(Object real, Object[] arguments);
    }

    private record Case(String game, String method, String law, Fault fault) {}

    private static Case open(String method, String law, BiFunction<Position, Object[], Object> fault) {
        return new Case("jungle", method, law, (real, arguments) -> fault.apply((Position) real, arguments));
    }

    @TestFactory
    Stream<DynamicTest> eachFaultIsFoundAndNamed() {
        Stream<Case> cases = Stream.of(
                new Case("jungle", "id", "kebab-case", (game, arguments) -> "My Game"),
                new Case("jungle", "parse", "come back from its text", (game, arguments) -> ((Game) game).start()),
                new Case(
                        "jungle", "sgfProperties", "a record of 'chess'", (game, arguments) -> Map.of("RU", "chess/1")),
                new Case("luzhanqi", "awaitsSetup", "set up only once", (position, arguments) -> true),
                new Case("jungle", "symmetries", "onto each other", (game, arguments) -> List.of(Symmetry.diagonal())),
                open("touchedCells", "every cell that changes", (position, arguments) -> 0L),
                open("forcingMoves", "forcingMoves must list", (position, arguments) -> null),
                open("unmake", "unmake must restore", (position, arguments) -> null),
                open("copy", "stay independent", (position, arguments) -> position),
                open("hash", "different hashes", (position, arguments) -> position.hash() & 255),
                open(
                        "hash",
                        "how the position was reached",
                        (position, arguments) -> position.hash() + System.identityHashCode(position)),
                open("result", "a result exactly when", (position, arguments) -> null),
                open("toMove", "seats must alternate", (position, arguments) -> Seat.FIRST),
                open("victim", "must be an enemy", (position, arguments) -> Pieces.code(position.toMove(), 0)),
                open("pieceAt", "a code from 0 to 16", (position, arguments) -> 17),
                open("parseMove", "must read the legal move", (position, arguments) -> Position.NO_MOVE),
                open(
                        "parseMove",
                        "must refuse",
                        (position, arguments) -> Math.max(0, position.parseMove((String) arguments[0]))),
                open(
                        "isProgress",
                        "it threw",
                        (position, arguments) -> List.of().get(0)),
                new Case("dark-turnover", "sampler", "a sample must", (game, arguments) ->
                        (HiddenGame.Sampler) random -> ((HiddenGame) game).start()),
                new Case(
                        "dark-turnover",
                        "board",
                        "a spectator must see nothing",
                        (position, arguments) -> ((HiddenPosition) position)
                                .board(arguments[0] == Viewer.SPECTATOR ? Viewer.REFEREE : (Viewer) arguments[0])));
        return DynamicTest.stream(cases, each -> each.method() + ": " + each.law(), each -> {
            var broken = (Game) plant(Games.find(each.game()).orElseThrow(), each);
            assertThatThrownBy(() -> GameKit.check(broken))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining(each.law());
        });
    }

    @Test
    void aGameThatNeverEndsIsFound() {
        assertThatThrownBy(() -> GameKit.check(new EndlessGame(), 1, 1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("games must end");
    }

    @Test
    void theStandInAloneBreaksNoLaw() {
        GameKit.check((Game) plant(Games.find("dark-turnover").orElseThrow(), open("", "", null)), 1, 1);
    }

    /** A stand-in for a game, or for anything that it hands out, with the one fault. */
    private static Object plant(Object real, Case planted) {
        Class<?> face = Stream.of(
                        HiddenGame.class, Game.class, HiddenPosition.class, Position.class, HiddenGame.Sampler.class)
                .filter(type -> type.isInstance(real))
                .findFirst()
                .orElse(null);
        if (face == null) {
            return real;
        }
        return Proxy.newProxyInstance(face.getClassLoader(), new Class<?>[] {face}, (proxy, method, arguments) -> {
            try {
                boolean faulty = method.getName().equals(planted.method());
                return plant(
                        faulty ? planted.fault().answer(real, arguments) : method.invoke(real, arguments), planted);
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
        });
    }
}
