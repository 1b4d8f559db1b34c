package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Moves.fromSquare;
import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.has;

import io.turnwise.rules.MoveList;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a text says of a move, in SAN or a longer form, before any position is asked whether it is legal. */
sealed interface WrittenMove {
    /** Marks of check, en passant and opinion, which say nothing about the move itself. */
    String MARKS = "(?:[+#!?]|e\\.?p\\.?)*+";

    Pattern CASTLING = Pattern.compile("(?i)[O0]-?[O0](-?[O0])?" + MARKS);

    /** Only a first b needs its case: the small one is the file, and so is the capital in B2-B4. */
    Pattern ORDINARY = Pattern.compile(
            "([KQRNPkqrnp]|B(?![1-8][-xX]?[A-H]))?(?i)([a-h])?([1-8])?[-x:]?([a-h])([1-8])(?:[=/]?([KQRBNP]))?"
                    + MARKS);

    /** Null if the text is no move in any position. */
    static @Nullable WrittenMove parse(String text) {
        Ordinary usual = Ordinary.scanUsual(text);
        if (usual != null) {
            return usual;
        }
        Matcher ordinary = ORDINARY.matcher(text);
        if (ordinary.matches()) {
            return Ordinary.of(ordinary);
        }
        Matcher castling = CASTLING.matcher(text);
        return castling.matches() ? new Castles(castling.group(1) == null) : null;
    }

    /** The squares to which the packed moves that fit may lead, castling aside. */
    long targets();

    boolean fits(ChessPosition position, long move);

    default long[] legalMoves(ChessPosition position) {
        MoveList moves = position.movesOnto(targets() | position.castlingRooks());
        long[] fitting = new long[moves.size()];
        int count = 0;
        for (int i = 0; i < moves.size(); i++) {
            if (fits(position, moves.get(i))) {
                fitting[count++] = moves.get(i);
            }
        }
        return Arrays.copyOf(fitting, count);
    }

    /** {@code O-O} or {@code O-O-O}. */
    record Castles(boolean kingside) implements WrittenMove {
        @Override
        public long targets() {
            return 0;
        }

        @Override
        public boolean fits(ChessPosition position, long move) {
            return Moves.isCastling(move) && Castling.isKingside(fromSquare(move), Moves.toSquare(move)) == kingside;
        }
    }

    /**
     * A move named by its target.
     *
     * @param kind of the piece that moves; unnamed if only its square is given
     * @param origins the squares that it may start from
     * @param promotion a kind, or unnamed
     */
    record Ordinary(int kind, long origins, int target, int promotion) implements WrittenMove {
        static final int UNNAMED = -1;

        /** A short cut for nearly all of an archive: {@code e4}, {@code exd5}, {@code Nf3+} and {@code Raxd1}. */
        private static @Nullable Ordinary scanUsual(String text) {
            int end = text.endsWith("+") ? text.length() - 3 : text.length() - 2;
            if (end < 0 || !isFile(text.charAt(end)) || text.charAt(end + 1) < '1' || text.charAt(end + 1) > '8') {
                return null;
            }
            int at = 0;
            int kind = "KQRBN".indexOf(text.charAt(0)) < 0 ? UNNAMED : Kinds.ofLetter(text.charAt(at++));
            int file = at < end && isFile(text.charAt(at)) ? text.charAt(at++) - 'a' : UNNAMED;
            return at == end || (at + 1 == end && text.charAt(at) == 'x')
                    ? of(kind, file, UNNAMED, text.charAt(end) - 'a' + 8 * (text.charAt(end + 1) - '1'), UNNAMED)
                    : null;
        }

        private static boolean isFile(char letter) {
            return letter >= 'a' && letter <= 'h';
        }

        private static Ordinary of(Matcher parts) {
            return of(
                    kind(parts.group(1)),
                    index(parts.group(2), 'a'),
                    index(parts.group(3), '1'),
                    index(parts.group(4), 'a') + 8 * index(parts.group(5), '1'),
                    kind(parts.group(6)));
        }

        private static Ordinary of(int named, int file, int rank, int target, int promotion) {
            int kind = named == UNNAMED && (file == UNNAMED || rank == UNNAMED) ? PAWN : named;
            // A pawn's capture always names its file, so d5 never means exd5.
            long files = kind == PAWN ? Squares.FILE_A << Squares.file(target) : MoveGenerator.ANYWHERE;
            long origins = (file == UNNAMED ? files : Squares.FILE_A << file)
                    & (rank == UNNAMED ? MoveGenerator.ANYWHERE : Squares.RANK_1 << (8 * rank));
            return new Ordinary(kind, origins, target, promotion);
        }

        private static int index(@Nullable String letter, char first) {
            return letter == null ? UNNAMED : Character.toLowerCase(letter.charAt(0)) - first;
        }

        private static int kind(@Nullable String letter) {
            return letter == null ? UNNAMED : Kinds.ofLetter(letter.charAt(0));
        }

        boolean namesOrigin() {
            return !Squares.several(origins);
        }

        @Override
        public long targets() {
            return bit(target);
        }

        @Override
        public boolean fits(ChessPosition position, long move) {
            boolean arrives = Moves.isCastling(move)
                    ? namesOrigin() && has(Castling.writtenTargets(fromSquare(move), Moves.toSquare(move)), target)
                    : Moves.toSquare(move) == target;
            return arrives
                    && has(origins, fromSquare(move))
                    && (kind == UNNAMED || kind == position.board().kindAt(fromSquare(move)))
                    && (promotion == UNNAMED || (Moves.isPromotion(move) && promotion == Moves.promotion(move)));
        }
    }
}
