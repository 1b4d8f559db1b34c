package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.SIZE;

import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text of a position: ranks from the top, of two-letter codes and empty runs, then the side to move. */
final class PositionText {
    static final String START = "agsmencsstaiwracclgesoacwraistcsentpag/rgcr1qm1mi1sndrmtbasn1mi1qm1crrg/"
            + "elcncblbelcncblbelecellbcbcnellbcbcnel/ca1hs1hs1hs1hs1hs1hs1hs1hs1ca/1pa1pa1pa1pa1pu1pa1pa1pa1pa1/"
            + "cusuchshchshchshchsuchshchshchshchsucu/9va9/19/19/19/19/19/9VA9/CUSUCHSHCHSHCHSHCHSUCHSHCHSHCHSHCHSUCU/"
            + "1PA1PA1PA1PA1PU1PA1PA1PA1PA1/CA1HS1HS1HS1HS1HS1HS1HS1HS1CA/ELCNCBLBELCNCBLBELECELLBCBCNELLBCBCNEL/"
            + "RGCR1QM1MI1SNBAMTDRSN1MI1QM1CRRG/AGTPENCSSTAIWRACSOGECLACWRAISTCSENSMAG w";

    private static final Pattern RUN_OR_PIECE = Pattern.compile("([1-9][0-9]?)(?![0-9])|([A-Z]{2})|[a-z]{2}");
    private static final Placement FULL_ARMIES = read(START.substring(0, START.indexOf(' ')));

    private PositionText() {}

    static KoShogiPosition parse(String text) {
        String[] fields = text.split(" ", -1);
        if (fields.length != 2 || !(fields[1].equals("w") || fields[1].equals("b"))) {
            throw new InvalidPositionException("a position is the board, a space, and w or b for the side to move");
        }
        Placement board = read(fields[0]);
        for (Seat seat : Seat.values()) {
            checkArmy(board, seat);
        }
        return new KoShogiPosition(board, fields[1].equals("w") ? 0 : 1);
    }

    static String format(Placement board, int side) {
        var rows = new StringJoiner("/", "", side == 0 ? " w" : " b");
        for (int rank = SIZE - 1; rank >= 0; rank--) {
            var row = new StringBuilder();
            int run = 0;
            for (int cell = rank * SIZE; cell < (rank + 1) * SIZE; cell++) {
                int piece = board.cells[cell];
                if (piece == Pieces.NONE) {
                    run++;
                    continue;
                }
                String code = Kind.of(piece).code();
                row.append(run > 0 ? Integer.toString(run) : "");
                row.append(Pieces.owner(piece) == Seat.FIRST ? code : code.toLowerCase(Locale.ROOT));
                run = 0;
            }
            rows.add(run > 0 ? row.append(run) : row);
        }
        return rows.toString();
    }

    private static Placement read(String diagram) {
        String[] rows = diagram.split("/", -1);
        if (rows.length != SIZE) {
            throw new InvalidPositionException("the board needs " + SIZE + " ranks, not " + rows.length);
        }
        var board = new Placement();
        for (int rank = 1; rank <= SIZE; rank++) {
            readRank(rows[SIZE - rank], rank, board);
        }
        return board;
    }

    private static void readRank(String row, int rank, Placement board) {
        Matcher token = RUN_OR_PIECE.matcher(row);
        int file = 0;
        int at = 0;
        for (; at < row.length() && file < SIZE; at = token.end()) {
            boolean found = token.region(at, row.length()).lookingAt();
            if (found && token.group(1) != null) {
                file += Integer.parseInt(token.group(1));
                continue;
            }
            Kind kind = found ? Kind.withCode(token.group().toUpperCase(Locale.ROOT)) : null;
            if (kind == null) {
                throw new InvalidPositionException(
                        "rank " + rank + " has neither a piece's two-letter code nor a number" + " of empty cells at "
                                + TypedText.quote(row.substring(at)));
            }
            board.put((rank - 1) * SIZE + file++, kind.piece(token.group(2) != null ? 0 : 1));
        }
        if (file != SIZE || at < row.length()) {
            throw new InvalidPositionException("rank " + rank + " must have exactly " + SIZE + " cells");
        }
    }

    private static void checkArmy(Placement board, Seat seat) {
        int side = seat.ordinal();
        for (Kind kind : Kind.values()) {
            if (FULL_ARMIES.has(kind, side)) {
                checkCount(board, seat, List.of(kind));
            } else {
                checkCount(
                        board,
                        seat,
                        Arrays.stream(Kind.values())
                                .filter(other -> other == kind || other.promotion() == kind)
                                .toList());
            }
        }
        for (Kind kind : List.of(Kind.ROAMING_ASSAULT, Kind.THUNDERCLAP)) {
            if (board.has(kind, side) && !Effects.hasPriest(board, side)) {
                throw new InvalidPositionException(
                        seat.id() + " has a " + kind.noun() + " but neither a Taoist priest nor a twelve-mile fog");
            }
        }
    }

    private static void checkCount(Placement board, Seat seat, List<Kind> kinds) {
        int count = kinds.stream()
                .mapToInt(kind -> board.count(kind, seat.ordinal()))
                .sum();
        int most = kinds.stream()
                .mapToInt(kind -> FULL_ARMIES.count(kind, seat.ordinal()))
                .sum();
        if (count > most) {
            String codes = kinds.stream().map(Kind::code).collect(Collectors.joining(" and "));
            throw new InvalidPositionException(
                    seat.id() + " has " + count + " of " + codes + ", but an army has only " + most);
        }
    }
}
