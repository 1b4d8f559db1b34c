package io.turnwise.games.luzhanqi;

import static io.turnwise.games.luzhanqi.LuzhanqiPosition.LETTERS;
import static io.turnwise.games.luzhanqi.Terrain.GRID;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Grid;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Chinese military chess for two, with hidden pieces and a referee who shows neither side of a combat. */
@AutoService(Game.class)
public final class Luzhanqi implements HiddenGame {
    static final List<String> SEATS = List.of("Red", "Black");

    private static final DrawRules DRAW_RULES = new DrawRules(true, 70);
    private static final Description DESCRIPTION = new Description(
            "Luzhanqi",
            SEATS,
            List.of(
                    "Capture the enemy flag, or leave your opponent without a move. Each side first arranges 25 pieces"
                            + " in secret: the flag on a headquarters, mines on the two rearmost ranks, no bomb on the"
                            + " front rank and nothing in a camp.",
                    "A piece steps along one link, or rides any distance along one railway line; an engineer may turn"
                            + " corners. Mines, flags and pieces on a headquarters never move. A piece in a camp cannot"
                            + " be attacked.",
                    "In an attack the stronger wins and equals both fall: marshal, general, division commander,"
                            + " brigadier, colonel, major, captain, lieutenant, engineer. A bomb falls with whatever it"
                            + " meets. A mine beats every attacker but an engineer. Only the outcome is told, but a"
                            + " side that loses its marshal shows its flag.",
                    "The third occurrence of a position is a draw, and so are 70 moves without an attack."),
            GRID.cells(),
            Kinds.NAMES);

    @Override
    public String id() {
        return "luzhanqi";
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public DrawRules drawRules() {
        return DRAW_RULES;
    }

    @Override
    public HiddenPosition start() {
        return new LuzhanqiPosition(Seat.FIRST, true);
    }

    @Override
    public HiddenPosition parse(String text) {
        Grid.Diagram diagram = GRID.parse(text, LETTERS.substring(1));
        String points = diagram.squares();
        if (diagram.toMove() == Seat.FIRST && isEmpty(points)) {
            return start();
        }
        var firstHalf = new Setup(points.substring(0, Setup.POINTS));
        if (diagram.toMove() == Seat.SECOND && isEmpty(points.substring(Setup.POINTS)) && isSetup(firstHalf)) {
            HiddenPosition position = start();
            position.setUp(Seat.FIRST, firstHalf.text());
            return position;
        }
        var position = new LuzhanqiPosition(diagram.toMove(), false);
        for (int point = 0; point < GRID.size(); point++) {
            position.put(point, LETTERS.indexOf(points.charAt(point)));
        }
        check(position, Seat.FIRST);
        check(position, Seat.SECOND);
        if ((position.pieces(0, Kinds.FLAG) | position.pieces(1, Kinds.FLAG)) == 0) {
            throw new InvalidPositionException("both flags are missing");
        }
        return position;
    }

    private static boolean isEmpty(String points) {
        return points.chars().allMatch(letter -> letter == Grid.EMPTY);
    }

    private static boolean isSetup(Setup half) {
        return half.zone().chars().noneMatch(Character::isLowerCase) && half.fault() == null;
    }

    private static void check(LuzhanqiPosition position, Seat seat) {
        int side = seat.ordinal();
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            if (Long.bitCount(position.pieces(side, kind)) > Kinds.count(kind)) {
                throw new InvalidPositionException(
                        seat.id() + " has more than " + Kinds.count(kind) + " of the kind " + Kinds.NAMES.get(kind));
            }
        }
        long rearRanks = side == 0 ? 0x3FF : 0x3FFL << 50;
        if ((position.pieces(side, Kinds.FLAG) & ~(rearRanks & Terrain.HEADQUARTERS)) != 0) {
            throw new InvalidPositionException(seat.id() + "'s flag must stand on one of its own headquarters");
        }
        if ((position.pieces(side, Kinds.MINE) & ~rearRanks) != 0) {
            throw new InvalidPositionException(seat.id() + "'s mines must stand on its two rearmost ranks");
        }
    }

    @Override
    public boolean hasSetup() {
        return true;
    }

    @Override
    public String randomSetup(Seat seat, RandomGenerator random) {
        return Setup.random(random).text();
    }

    @Override
    public Sampler sampler(Observation observation) {
        return new LuzhanqiSampler(observation);
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("SZ", GRID.sgfSize());
    }
}
